import hashlib
import io
import json
import socket
import sys
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from app import parser_download, parser_install
from app.parser_install import ParserPackage, cached_parser, locate_parser
from app.settings import Settings
from core.errors import DovetailError

STEM = "spacy-model-en_tiny-3.8.0-0"


def tar_zst(files):
    """A Zstandard frame of one uncompressed block."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    body = packed.getvalue()
    return b"\x28\xb5\x2f\xfd\x00\x38" + (len(body) << 3 | 1).to_bytes(3, "little") + body


def conda_package():
    pipeline = "site-packages/en_tiny/en_tiny-3.8.0"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("metadata.json", '{"conda_pkg_format_version": 2}')
        files = {f"{pipeline}/config.cfg": b"[nlp]", f"{pipeline}/parser/model": b"w" * 50_000}
        archive.writestr(f"pkg-{STEM}.tar.zst", tar_zst(files))
        archive.writestr(f"info-{STEM}.tar.zst", tar_zst({"info/index.json": b"{}"}))
    return packed.getvalue()


ARCHIVE = conda_package()
PACKAGE = ParserPackage(module="en_tiny", version="3.8.0", sha256=hashlib.sha256(ARCHIVE).hexdigest())
RECORD = {"name": PACKAGE.name, "version": "3.8.0", "build": "0", "build_number": 0, "subdir": "noarch", "depends": []}
INDEX = {"packages.conda": {f"{STEM}.conda": RECORD | {"sha256": PACKAGE.sha256, "size": len(ARCHIVE)}}}


class Channel(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path.endswith("/noarch/repodata.json"):
            self.answer(json.dumps(INDEX).encode())
        elif self.path.endswith(".conda"):
            self.answer(self.server.archive, length=len(ARCHIVE))
            self.server.hanging_up.wait()
        else:
            self.send_error(404)

    def do_HEAD(self):
        self.send_error(404)

    def answer(self, body, length=None):
        self.send_response(200)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def _nothing_preset(monkeypatch, tmp_path):
    monkeypatch.delenv("DOVETAIL_PARSER", raising=False)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("DOVETAIL_CHANNEL", (tmp_path / "no-channel").as_uri())
    monkeypatch.setattr(parser_install, "cache_folder", lambda: tmp_path / "cache")


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Channel) as server:
        server.requests, server.archive, server.hanging_up = [], ARCHIVE, threading.Event()
        server.hanging_up.set()
        server.channel = f"http://127.0.0.1:{server.server_port}/models"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.hanging_up.set()
        server.shutdown()


@pytest.fixture
def fetch(server, tmp_path):
    return lambda package=PACKAGE, **options: cached_parser(
        package, tmp_path / "cache", channel=server.channel, **options
    )


def pipeline_at(folder):
    folder.mkdir(parents=True)
    (folder / "config.cfg").touch()
    return folder


def test_the_first_run_downloads_with_progress_and_leaves_only_the_pipeline(fetch):
    reports = []
    folder = fetch(progress=lambda done, total: reports.append((done, total)))
    assert (folder / "config.cfg").read_text() == "[nlp]"
    assert (reports[0], reports[-1]) == ((0, len(ARCHIVE)), (len(ARCHIVE), len(ARCHIVE)))
    assert [path for path in folder.parent.iterdir() if path.is_dir()] == [folder]


def test_progress_goes_to_standard_error_by_default(fetch, capsys):
    fetch()
    output = capsys.readouterr()
    assert output.out == ""
    assert "Downloading the parser" in output.err


def test_later_runs_make_no_request(server, monkeypatch):
    monkeypatch.setitem(parser_install.PACKAGES, "default", PACKAGE)
    monkeypatch.setenv("DOVETAIL_CHANNEL", server.channel)
    folder = locate_parser(Settings())
    assert server.requests
    server.requests.clear()
    assert locate_parser(Settings()) == folder
    assert server.requests == []


@pytest.mark.parametrize(
    ("served", "cause"),
    [(ARCHIVE[:30_000], "internet connection"), (ARCHIVE.replace(b"www", b"vvv"), "SHA-256")],
    ids=["cut off", "altered"],
)
def test_a_bad_download_installs_nothing_and_the_next_try_works(fetch, server, tmp_path, served, cause):
    server.archive = served
    with pytest.raises(DovetailError, match=cause):
        fetch()
    assert not any(path.is_dir() for path in (tmp_path / "cache").iterdir())
    server.archive = ARCHIVE
    assert (fetch() / "parser" / "model").stat().st_size == 50_000


def test_a_stalled_download_gives_up(fetch, server, monkeypatch):
    monkeypatch.setattr(parser_download, "PATIENCE", 0.4)
    server.archive = ARCHIVE[:100]
    server.hanging_up.clear()
    with pytest.raises(DovetailError, match="internet connection"):
        fetch()


def test_what_a_killed_process_left_is_cleared_away(fetch, tmp_path):
    leftover = pipeline_at(tmp_path / "cache/download/unpacked/site-packages/en_tiny/en_tiny-3.8.0")
    (leftover / "half-written").touch()
    assert not (fetch() / "half-written").exists()


def test_a_file_lost_from_the_cache_is_fetched_again(fetch):
    model = fetch() / "parser" / "model"
    model.unlink()
    fetch()
    assert model.is_file()


def test_callers_at_the_same_time_share_one_download(fetch, server):
    with ThreadPoolExecutor() as pool:
        folders = set(pool.map(lambda _: fetch(), range(3)))
    assert len(folders) == 1
    assert sum(path.endswith(".conda") for path in server.requests) == 1


def test_a_package_with_another_hash_is_never_downloaded(fetch, server):
    with pytest.raises(DovetailError, match="does not list"):
        fetch(replace(PACKAGE, sha256="0" * 64))
    assert not any(path.endswith(".conda") for path in server.requests)


def test_without_a_network_one_line_gives_both_remedies(tmp_path, capsys):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(DovetailError, match=r"internet connection.*parser_folder"):
            cached_parser(PACKAGE, tmp_path, channel=f"http://127.0.0.1:{deaf.getsockname()[1]}/models")
    assert capsys.readouterr().err == ""


def test_a_cache_that_cannot_be_written_is_named(fetch, tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(DovetailError, match="could not be stored"):
        fetch()


def test_the_variable_outranks_the_setting_which_outranks_an_installed_package(tmp_path, monkeypatch):
    monkeypatch.setitem(parser_install.PACKAGES, "default", PACKAGE)
    (tmp_path / "en_tiny-3.8.1.dist-info").mkdir()
    (tmp_path / "en_tiny-3.8.1.dist-info" / "METADATA").write_text("Name: en_tiny\nVersion: 3.8.1\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert locate_parser(Settings()) == "en_tiny"
    settings = Settings(parser_folder=pipeline_at(tmp_path / "chosen"))
    assert locate_parser(settings) == tmp_path / "chosen"
    monkeypatch.setenv("DOVETAIL_PARSER", str(pipeline_at(tmp_path / "named")))
    assert locate_parser(settings) == tmp_path / "named"


def test_the_folder_of_a_model_package_serves_too(tmp_path):
    inner = pipeline_at(tmp_path / "en_tiny" / "en_tiny-3.8.0")
    assert locate_parser(Settings(parser_folder=inner.parent)) == inner


def test_a_folder_without_a_pipeline_is_refused_with_what_named_it(tmp_path):
    with pytest.raises(DovetailError, match="parser_folder"):
        locate_parser(Settings(parser_folder=tmp_path))


def test_the_transformer_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy_curated_transformers", None)
    with pytest.raises(DovetailError, match=r"\[transformer\]"):
        locate_parser(Settings(parser="transformer"))
