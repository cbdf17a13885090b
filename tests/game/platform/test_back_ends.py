"""Speaking through stand-ins for the screen readers and voices that a test can't have."""

import sys
from types import SimpleNamespace

import pytest

from build_scripts.screens import wait_until
from game.platform.database import settings
from game.platform.devices.speech import Speech
from game.platform.devices.voice import Fault
from tests.game.helpers import screen_name
from tests.support import ROOT

LETTERS_A_SECOND = 15
TIME_TO_OPEN = 0.2
SCORE = "Pip scored 12 in Sixes. You: 30, Pip: 12."
REMARK = "Not bad."
ESPEAK = [("English (espeak-ng)", "en"), ("Japanese (espeak-ng)", "ja"), ("Japanese+Adam (espeak-ng)", "ja")]


class PrismError(Exception):
    pass


class Clock:
    """Time that passes only when the game looks at it, so that no test depends on the machine's speed."""

    def __init__(self):
        self.now = 0.0
        self.step = 0.1

    def monotonic(self):
        self.now += self.step
        return self.now

    def sleep(self, seconds):
        self.now += seconds


class Service:
    """A screen reader or voice. Unless it queues, each output replaces the last."""

    def __init__(self, clock, name, queues=True, reports_speaking=False, voices=()):
        self.clock = clock
        self.name = name
        self.queues = queues
        self.reports_speaking = reports_speaking
        self.voices = voices
        self.voice = 0
        self.is_running = True
        self.restarts = 0
        self.refusals = 0
        self.begun = []
        self.cut_off = []
        self.starts_at = 0.0
        self.ends_at = 0.0

    def stop(self):
        if self.clock.now < self.ends_at:
            self.cut_off.append(self.begun[-1])
        self.ends_at = 0.0

    def output(self, text):
        if not self.queues:
            self.stop()
        self.starts_at = self.clock.now + TIME_TO_OPEN
        self.ends_at = self.starts_at + len(text) / LETTERS_A_SECOND
        self.begun.append(text)

    def quit(self):
        self.is_running = False
        self.restarts += 1

    def wait_for(self, words):
        wait_until(lambda: any(words in text for text in self.begun), f"{words!r} to be said")


class Backend:
    """A connection as prism makes it, which doesn't outlive a restart of its service."""

    def __init__(self, service):
        if not service.is_running:
            service.refusals += 1
            raise PrismError
        self._service = service
        self._restarts = service.restarts
        self.name = service.name
        self.voices_count = len(service.voices)
        self.features = SimpleNamespace(
            is_supported_at_runtime=True,
            supports_is_speaking=service.reports_speaking,
            supports_set_voice=bool(service.voices),
        )

    @property
    def _connected(self):
        if self._restarts != self._service.restarts:
            raise PrismError
        return self._service

    @property
    def speaking(self):
        service = self._connected
        return service.starts_at <= service.clock.now < service.ends_at

    @property
    def voice(self):
        return self._connected.voice

    @voice.setter
    def voice(self, number):
        self._connected.voice = number

    def output(self, text):
        self._connected.output(text)

    def stop(self):
        self._connected.stop()

    def get_voice_name(self, number):
        return self._connected.voices[number][0]

    def get_voice_language(self, number):
        return self._connected.voices[number][1]


class System:
    """The services of a computer, from the best down, in place of `prism.Context`."""

    def __init__(self):
        self.clock = Clock()
        self.services = []

    def add(self, name, **options):
        self.services.append(Service(self.clock, name, **options))
        return self.services[-1]

    @property
    def backends_count(self):
        return len(self.services)

    def id_of(self, number):
        return self.services[number]

    def name_of(self, service):
        return service.name.removesuffix(" (macOS)")

    def create(self, service):
        return Backend(service)

    def create_best(self):
        return Backend(next((each for each in self.services if each.is_running), self.services[0]))


@pytest.fixture
def system(monkeypatch):
    system = System()
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: system, PrismError=PrismError))
    for module in ("speech", "voice"):
        monkeypatch.setattr(f"game.platform.devices.{module}.time", system.clock, raising=False)
    monkeypatch.setattr("game.platform.devices.speech._RETRY_PAUSE", 0.001, raising=False)
    return system


@pytest.fixture
def speech(system, store):
    store.settings.override(settings.SPEECH, "on")
    speech = Speech(store.settings)
    speech.start()
    yield speech
    speech.close()


def say(speech, *texts):
    for text in texts:
        speech.say(text)
        speech.flush()


def speaking(game):
    game.app.settings.override(settings.SPEECH, "on")
    game.app.speech.start()
    game.wait(0.1)
    return game.app.speech


@pytest.mark.parametrize(("name", "reports_speaking"), [("OneCore", True), ("VoiceOver (macOS)", False)])
def test_a_remark_waits_for_the_score_where_it_would_replace_it(system, speech, name, reports_speaking):
    voice = system.add(name, queues=False, reports_speaking=reports_speaking)
    say(speech, SCORE, REMARK, "Your roll.")
    voice.wait_for("Your roll.")
    assert (voice.begun, voice.cut_off) == ([SCORE, REMARK, "Your roll."], [])


def test_a_screen_reader_with_a_queue_of_its_own_is_not_kept_waiting(system, speech):
    reader = system.add("NVDA")
    system.clock.step = 0
    say(speech, SCORE, REMARK)
    reader.wait_for(REMARK)
    assert reader.begun == [SCORE, REMARK]


def test_a_press_stops_the_voice_and_drops_what_was_waiting(system, speech):
    voice = system.add("OneCore", queues=False, reports_speaking=True)
    system.clock.step = 0
    say(speech, SCORE, REMARK)
    voice.wait_for(SCORE)
    speech.interrupt()
    say(speech, "Rolling.")
    voice.wait_for("Rolling.")
    assert (voice.begun, voice.cut_off) == ([SCORE, "Rolling."], [SCORE])


def test_a_restarting_screen_reader_is_waited_for_and_told_what_it_missed(system, speech):
    reader = system.add("NVDA")
    voice = system.add("OneCore")
    system.clock.step = 0
    say(speech, "Your roll.")
    reader.wait_for("Your roll.")
    reader.quit()
    say(speech, SCORE, REMARK)
    wait_until(lambda: reader.refusals > 2 or speech.fault, "some tries")
    assert speech.on
    reader.is_running = True
    reader.wait_for(REMARK)
    assert (reader.begun, voice.begun) == (["Your roll.", SCORE, REMARK], [])


@pytest.fixture
def lost_reader(system, game):
    """A screen reader that has been gone for so long that the game has said so."""
    reader = system.add("NVDA")
    system.add("OneCore")
    speech = speaking(game)
    reader.wait_for("Yacht, Menu.")
    reader.quit()
    reader.begun.clear()
    game.key("down")
    game.frame()
    wait_until(lambda: speech.fault, "the fault")
    game.wait(0.1)
    assert (speech.fault, screen_name(game)) == (Fault.LOST, "QuestionDialog")
    return reader


def test_speech_returns_with_the_screen_reader_and_the_notice_goes(game, lost_reader):
    lost_reader.is_running = True
    wait_until(lambda: game.app.speech.on, "speech")
    game.wait(0.1)
    lost_reader.wait_for("Yacht, Menu.")
    assert lost_reader.begun[0] == "Speech on."
    assert screen_name(game) == "MenuScreen"


def test_the_key_takes_another_voice_in_place_of_a_lost_one(system, game, lost_reader):
    game.key("f2")
    game.wait(0.1)
    system.services[1].wait_for("Yacht, Menu.")
    assert screen_name(game) == "MenuScreen"


def test_turning_speech_off_and_on_ends_the_wait_for_a_screen_reader(system, speech):
    reader = system.add("NVDA")
    voice = system.add("OneCore")
    system.clock.step = 0
    say(speech, SCORE)
    reader.wait_for(SCORE)
    reader.quit()
    say(speech, REMARK)
    wait_until(lambda: reader.refusals, "a try")
    speech.switch()
    speech.switch()
    say(speech, "Your roll.")
    voice.wait_for("Your roll.")
    assert reader.begun == [SCORE]


@pytest.mark.parametrize(
    ("language", "others", "chosen"),
    [
        ("ja", [("Mei (openjtalk)", "ja")], "Mei (openjtalk)"),
        ("zh_Hans", [("As English (espeak-ng)", "cmn"), ("As Pinyin", "cmn-LATN-PINYIN")], "As Pinyin"),
    ],
)
def test_a_voice_that_can_read_the_language_is_chosen(system, open_game, language, others, chosen):
    server = system.add("Speech Dispatcher", voices=ESPEAK + others)
    speech = speaking(open_game(language=language))
    wait_until(lambda: server.begun, "the menu")
    assert (server.voices[server.voice][0], speech.fault) == (chosen, None)


@pytest.mark.parametrize("remedy", ["another voice", "another language"])
def test_japanese_through_espeak_is_silent_until_it_is_remedied(system, open_game, remedy):
    server = system.add("Speech Dispatcher", voices=ESPEAK)
    game = open_game(language="ja")
    speech = speaking(game)
    wait_until(lambda: server.begun, "the notice")
    assert "メニュー" not in server.begun[0]
    wait_until(lambda: speech.fault, "the fault")
    game.wait(0.1)
    assert screen_name(game) == "QuestionDialog"
    if remedy == "another voice":
        server.voices = [*ESPEAK, ("Mei (openjtalk)", "ja")]
        game.key("f2")
    else:
        game.pause()
        game.key("escape")
        game.app.settings[settings.LANGUAGE] = "en"
    game.wait(0.1)
    server.wait_for("メニュー" if remedy == "another voice" else "Yacht, Menu.")
    assert screen_name(game) == "MenuScreen"


def test_the_manual_tells_of_the_permissions_that_macos_asks_for():
    page = (ROOT / "docs/access.md").read_text(encoding="utf-8")
    assert [words for words in ("control VoiceOver", "Personal Voice") if words not in page] == []
