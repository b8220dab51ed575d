"""The guard that every visitor has against foreign requests."""

import pytest
from playwright.async_api import Error

from tests.browser.outside import outside


async def test_a_request_to_any_other_host_is_noted_and_goes_no_further(browser, site):
    noted, foreign = [], f"http://localhost:{site.port}/healthz"
    async with outside(["127.0.0.1"], noted.append) as proxy:
        page = await browser.new_page(proxy=proxy)
        assert (await page.goto(f"{site.url}/healthz")).ok
        with pytest.raises(Error):
            await page.goto(foreign)
        await page.close()
    assert f"GET {foreign} HTTP/1.1" in noted
    assert not any(site.url in line for line in noted)
