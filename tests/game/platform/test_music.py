from threading import Event, current_thread

import numpy as np
import pygame
import pytest

from build_scripts.screens import PATIENCE, wait_until
from build_scripts.sounds import tune
from game.app.loop import STEP
from game.platform.devices import speakers as device
from game.platform.devices.audio import COUNT_NOTES, Sound
from game.platform.devices.music import Music
from game.platform.devices.speakers import RATE, Speakers
from tests.game.platform.listening import levels, loudest, pitch_of, stored

FRAME = 512
stream = pygame.mixer.music


@pytest.fixture(scope="module")
def loop():
    return stored("music", 22_050)


def test_the_loop_is_the_scripts(loop):
    assert 40 < len(loop) / tune.RATE < 50
    assert np.abs(loop - tune.loop() / 32767).max() < 1e-4


def test_the_music_lies_under_the_effects_and_never_drops_out(loop):
    assert np.abs(loop).max() < 0.17
    assert abs(loop.mean()) < 0.001
    for sound in (*COUNT_NOTES, Sound.SCORE, Sound.MULTIPLY, Sound.BELL, Sound.SPLASH, Sound.AWARD):
        effect = loudest(stored(f"{sound}-0"), RATE)
        assert loudest(loop, tune.RATE) < effect, sound
        assert levels(loop, len(loop))[0] < effect - 6, sound
    assert np.ptp(levels(loop, tune.RATE)) < 15


def test_each_note_of_the_melody_is_the_strongest_as_it_begins(loop):
    names = [name for _chord, *bar in tune.BARS for name in bar]
    written = {place: tune.key_of(name) for place, name in enumerate(names) if name != "-"}
    from_the_first_bar = np.roll(loop, -round(tune.LEAD_IN * tune.RATE))
    quavers = np.split(from_the_first_bar, len(names))
    assert len(written) > 70
    assert {place: round(pitch_of(quavers[place], tune.RATE)) for place in written} == written


def test_the_waves_come_and_go(loop):
    """Above the instruments there is only the sea."""
    spectrum = np.fft.rfft(loop) * (np.fft.rfftfreq(len(loop), 1 / tune.RATE) > 7000)
    hiss = levels(np.fft.irfft(spectrum), tune.RATE)[:: tune.RATE // 2]
    assert np.ptp(hiss) > 10
    assert np.count_nonzero(np.diff((hiss > np.median(hiss)).astype(int)) == 1) == 6


def seam(samples):
    """Give the share of the loop that is smoother than where its end meets its start.

    That is by three measures: the jump between two samples, the energy of a click, and the spectrum's change.
    """
    jumps = np.abs(samples - np.roll(samples, 1))
    frames = np.roll(samples, FRAME // 2)[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    spectra = np.abs(np.fft.rfft(frames * np.hanning(FRAME)))
    clicks = spectra[:, FRAME // 4 :].sum(axis=1)
    changes = np.abs(spectra - np.roll(spectra, -1, axis=0)).sum(axis=1)
    return [np.mean(measure < measure[0]) for measure in (jumps, clicks, changes)]


def test_the_seam_is_like_anywhere_else(loop):
    assert max(seam(loop)) < 0.9


def test_a_loop_that_is_cut_short_does_have_a_seam(loop):
    assert max(seam(loop[: loop.argmax()])) > 0.99


@pytest.fixture
def speakers():
    speakers = Speakers(lambda: None)
    yield speakers
    speakers.close()


@pytest.fixture
def play(speakers):
    """Step the music for a while, and wait for the device's thread to catch up."""

    def run(seconds, wanted=True, volume=1.0):
        for _ in range(round(seconds / STEP)):
            run.music.step(wanted, volume, STEP)
        if speakers.is_open:
            speakers.ask((done := Event()).set)
            assert done.wait(PATIENCE)

    run.music = Music(speakers)
    return run


@pytest.fixture
def loads(monkeypatch):
    """The name of the thread that made each load."""
    threads, load = [], stream.load
    monkeypatch.setattr(stream, "load", lambda path: threads.append(current_thread().name) or load(path))
    return threads


def switch_on(speakers):
    speakers.open()
    assert speakers.settled.wait(PATIENCE)


def test_nothing_is_loaded_until_it_can_be_heard(speakers, play, loads):
    switch_on(speakers)
    play(2, wanted=False)
    play(2, volume=0)
    assert (loads, play.music.fading, stream.get_busy()) == ([], False, False)
    play(STEP)
    assert (loads, play.music.fading, stream.get_busy()) == (["speakers"], True, True)


def test_it_fades_in_and_out_in_a_second_then_pauses_and_goes_on(speakers, play, loads):
    switch_on(speakers)
    for _ in range(2):
        heard = []
        for wanted in (True, False):
            for seconds in (0.25, 0.25, 0.25, 0.3):
                play(seconds, wanted)
                heard.append((stream.get_volume(), play.music.fading, stream.get_busy()))
        volumes, fading, playing = zip(*heard, strict=True)
        assert volumes == pytest.approx([0.125, 0.35, 0.65, 1, 0.65, 0.35, 0.125, 0], abs=0.01)
        assert fading == (True, True, True, False) * 2
        assert playing == (True,) * 7 + (False,)
    assert len(loads) == 1


def test_it_follows_the_volume_and_mutes_promptly(speakers, play):
    switch_on(speakers)
    play(1.1)
    play(0.2, volume=0.4)
    assert stream.get_volume() == pytest.approx(0.4**1.5, abs=0.01)
    play(0.2, volume=0.01)
    assert stream.get_volume() > 0
    play(0.2, volume=0)
    assert (stream.get_busy(), play.music.fading) == (False, False)
    play(0.5)
    assert stream.get_volume() == pytest.approx(0.5**1.5, abs=0.01)


def test_it_fades_in_when_a_late_device_opens(speakers, play, loads):
    play(5)
    assert (loads, play.music.fading) == ([], False)
    switch_on(speakers)
    play(0.25)
    assert stream.get_volume() == pytest.approx(0.125, abs=0.01)


def test_it_does_nothing_with_no_device(speakers, play, loads, monkeypatch):
    def refuse():
        raise pygame.error("there is no audio device")

    monkeypatch.setattr(device, "_open_device", refuse)
    switch_on(speakers)
    play(0.5)
    assert (loads, play.music.fading) == ([], False)


def test_it_does_nothing_once_the_device_is_closed(speakers, play):
    switch_on(speakers)
    play(0.5)
    speakers.close()
    play(0.1)
    assert not play.music.fading


def test_steps_go_on_while_the_file_is_slow_to_open(speakers, play, monkeypatch):
    gate, opened, load = Event(), [], stream.load
    monkeypatch.setattr(stream, "load", lambda path: opened.append(gate.wait(PATIENCE)) or load(path))
    switch_on(speakers)
    for _ in range(200):
        play.music.step(True, 1, STEP)
    gate.set()
    play(0)
    assert (opened, stream.get_volume(), stream.get_busy()) == ([True], 1, True)


@pytest.mark.parametrize("file", ["sounds/missing.wav", "__init__.py"])
def test_a_bad_file_is_tried_once_and_leaves_the_device_open(speakers, play, loads, monkeypatch, file):
    monkeypatch.setattr("game.platform.devices.music.LOOP", file)
    switch_on(speakers)
    play(2)
    assert (len(loads), stream.get_busy(), bool(pygame.mixer.get_init())) == (1, False, True)


def test_the_mixer_goes_round_the_loop_without_a_gap(speakers, play, loop, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", "1")  # on Windows SDL reads the delay over the file's name
    monkeypatch.chdir(tmp_path)  # on Windows SDL garbles a path that is not ASCII
    switch_on(speakers)
    play(1.1)
    output, lap = tmp_path / "1", len(loop) * RATE // tune.RATE
    enough = output.stat().st_size + 4 * (lap + RATE)
    wait_until(lambda: output.stat().st_size > enough, "a lap of the loop", 0.05)
    speakers.close()
    heard = np.fromfile(output, "<i2")[:: 2 * RATE // tune.RATE] / 32767

    def mismatch(start, wanted):
        return np.abs(heard[start : start + len(wanted)] - wanted).max()

    around = np.roll(loop, 2000)[:4000]
    near = np.flatnonzero(heard)[0] + len(loop) - 2000
    assert min(mismatch(start, around) for start in range(near - 4000, near + 100)) < 0.005
