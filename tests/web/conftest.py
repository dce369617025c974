import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from chromium import MISSING, find_chromium, launch_options
from meisterbauer.web import runtime, site
from tests.web.driving import PHONE, Host, Visitor


def _do_without(reason):
    """`make test` works without a browser. CI and `make test-web` insist on one."""
    if os.environ.get("CI") or os.environ.get("NEEDS_BROWSER"):
        pytest.exit(f"The page cannot be tested: {reason}", returncode=1)
    pytest.skip(f"the page is NOT tested: {reason}")


@pytest.fixture(scope="package")
def parts():
    if not shutil.which("npm") and not runtime.cache_path().exists():
        _do_without("there is no npm. Install Node.js (on Debian: apt-get install npm)")
    return site.parts()


# Not for the whole session: Playwright runs an event loop, and other tests start their own.
@pytest.fixture(scope="package")
def chromium():
    if not find_chromium():
        _do_without(MISSING)
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="package")
def browser(chromium):
    with chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture
def host(parts, tmp_path):
    with Host(parts, tmp_path / "site") as serving:
        yield serving


@pytest.fixture
def visitor(browser, host):
    """Makes browser profiles. A script error, or a request to another host, fails the test."""
    visitors = []

    def make(size=PHONE, **options):
        options = {"service_workers": "block", "locale": "en-GB"} | size | options
        visitors.append(Visitor(browser.new_context(**options), host.url))
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    for each in visitors:
        each.check()


@pytest.fixture
def tab(visitor):
    return visitor().open()
