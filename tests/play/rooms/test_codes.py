from samedeal.play.rooms.codes import make_code, read_code


def test_no_code_reads_as_a_slur_or_an_oath():
    # Between them, these numbers spell every start of three letters.
    codes = [make_code(number.to_bytes(16)) for number in range(20**3)]
    assert len(set(codes)) == len(codes)
    assert all(read_code(code) == code for code in codes)
    assert not [code for code in codes if any(word in code for word in ("KKK", "FCK", "NGR"))]
