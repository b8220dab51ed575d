import subprocess
import sys


def test_the_command_line_and_the_search_processes_do_not_wait_for_redis_py():
    modules = "samedeal.cli, samedeal.play.searches.child, samedeal.play.searches.jobs"
    code = f"import sys, {modules}; sys.exit('redis' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
