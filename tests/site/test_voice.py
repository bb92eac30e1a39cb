"""Recording a call, hearing it at the table, and carrying it to another phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from steps.paths import SITE
from tests.server.guests import Guest, Server
from tests.server.staged import PAIR, discard_on_offer
from tests.site import rooms
from tests.site.support import ROOM, assert_accessible, assert_fits, tap

# A microphone that hears half a second of a tone, and a note of each clip that is played.
MICROPHONE = """if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
  if (window.forbidden) throw new DOMException("", "NotAllowedError");
  const context = new AudioContext();
  const [tone, line] = [context.createOscillator(), context.createMediaStreamDestination()];
  const hum = new ConstantSourceNode(context, { offset: 0 });
  for (const source of [tone, hum]) source.connect(line);
  hum.start();
  tone.start(context.currentTime + 0.5);
  tone.stop(context.currentTime + 1);
  return line.stream;
};
window.clips = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...rest) {
  if (this.buffer.sampleRate === 16000) clips.push(this.buffer.duration);
  start.apply(this, rest);
};"""


@pytest.fixture
def table(tmp_path):
    code, tokens = discard_on_offer(tmp_path, PAIR)
    with Server(SITE, tmp_path) as server:
        yield [Guest(server.address, code).join(token=each) for each in tokens]


def studio(visit, address, code):
    page = rooms.join(visit, address, code, "旁观", script=MICROPHONE)
    tap(page, "菜单")
    page.get_by_text("声音", exact=True).tap()
    tap(page, "台语")
    return page


def test_a_call_is_recorded_exported_and_heard_on_a_phone_that_cannot_record(visit, table):
    address, code = table[0].address, table[0].code
    page = studio(visit, address, code)
    page.evaluate("window.forbidden = true")
    tap(page, "录音：碰")
    expect(page.get_by_role("alert")).to_contain_text("许可")
    page.evaluate("window.forbidden = false")
    tap(page, "录音：碰")
    expect(page.get_by_role("button", name="试听：碰")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    (seconds,) = page.evaluate("clips")
    assert 0.2 < seconds <= 1.5
    with page.expect_download() as download:
        tap(page, "导出语音包")
    pack = Path(download.value.path())
    assert list(json.loads(pack.read_text("utf-8"))["clips"]) == ["pung"]

    other = studio(visit, address.replace("127.0.0.1", ROOM), code)
    expect(other.locator(".kz-studio")).to_contain_text("https")
    expect(other.get_by_role("button", name="录音：碰")).to_have_count(0)
    other.locator(".kz-studio input[type=file]").set_input_files(pack)
    expect(other.get_by_text("导入了 1 句")).to_be_visible()
    table[0].act("discard", tile="兵")
    table[2].act("pung")
    other.wait_for_function("clips.length")
    assert other.evaluate("clips") == [seconds]
