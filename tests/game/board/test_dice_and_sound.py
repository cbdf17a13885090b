import time
from itertools import combinations, pairwise, product
from random import Random

import numpy as np
import pygame
import pytest
from PIL import Image

import assets
from build_scripts import sprites
from build_scripts.sounds import effects, tune
from engine import FACES, PLACES
from game.board import throw
from game.board.throw import Placing
from game.platform.database.settings import VOLUME
from game.platform.devices.audio import COUNT_NOTES, FANFARES, Audio, Sound
from game.platform.devices.speakers import RATE
from game.platform.drawing import cube
from game.platform.drawing.units import Area
from tests.game.helpers import sit
from tests.game.platform.listening import loudest, pitch_of, stored


def flights(rng, faces):
    homes = [(140 + 130 * index, 380) for index in range(len(faces))]
    starts = [Placing(home, 0, cube.resting(0), cube.showing(rng.choice(FACES))) for home in homes]
    return throw.plan(starts, homes, faces, Area(90, 360, 620, 36), rng)


def test_dice_tumble_through_real_faces_and_land_on_the_result():
    rng, poses = Random(6), set(cube.every_pose())
    for _ in range(40):
        faces = [rng.choice(FACES) for _ in PLACES]
        for flight, face in zip(flights(rng, faces), faces, strict=True):
            seen = set()
            for step in range(61):
                _, _, pose, facing = flight.at(step / 60)
                shown = [side.face for side in cube.sides(pose, facing)]
                assert pose in poses
                assert all(one + other != 7 for one, other in combinations(shown, 2))
                seen.update(shown)
            assert len(seen) >= 4
            assert flight.at(1) == (pytest.approx(flight.rest.at), *flight.rest[1:])
            top = max(cube.sides(*flight.rest[2:]), key=lambda side: side.squash)
            assert (top.face, len(top.pips)) == (face, face)


def test_no_two_throws_look_the_same():
    rng = Random(2)
    assert len({flights(rng, [6])[0].at(0.5) for _ in range(50)}) == 50


def test_held_dice_do_not_move_during_a_roll_which_takes_about_0_7_s(game):
    table = sit(game)
    game.key("r", "2", "r")
    places, start = set(), game.app.timer.now
    while table.board.tray.tumbling:
        places.add(table.board.tray.centre(2, game.app.timer.now))
        game.frame()
    assert len(places) == 1
    assert game.app.timer.now - start == pytest.approx(0.7, abs=0.05)


def test_every_pose_has_a_sprite_and_the_script_remakes_it():
    poses = cube.every_pose()
    assert {path.stem for path in assets.path("sprites").glob("die_*")} == {pose.name for pose in poses}
    with Image.open(assets.path(f"sprites/{poses[40].name}.png")) as committed:
        assert np.mean(np.asarray(committed) != np.asarray(sprites.sprite(poses[40]))) < 0.001


def test_the_sounds_are_the_scripts_and_none_clips_or_clicks():
    for name, made in effects.every_take():
        samples = stored(name)
        assert np.abs(samples - made / 32767).max() < 1e-4
        assert 0.05 < np.abs(samples).max() < 0.4
        assert max(abs(samples[0]), np.abs(samples[-8:]).max(), abs(samples.mean())) < 0.003, name


def test_no_sound_ships_that_the_script_does_not_make():
    made = {name for name, _ in effects.every_take()}
    assert {path.stem for path in assets.path("sounds").iterdir()} == {*made, "music"}


def test_the_count_climbs_a_pentatonic_scale_at_one_level():
    notes = [stored(f"{sound}-0") for sound in COUNT_NOTES]
    keys = [round(pitch_of(note, RATE)) for note in notes]
    assert len(keys) == 8
    assert {higher - lower for lower, higher in pairwise(keys)} == {2, 3}
    assert len({key % 12 for key in keys}) == 5
    assert np.ptp([loudest(note, RATE) for note in notes]) < 1


def test_no_sound_stands_out_from_the_rest():
    levels = {sound: loudest(stored(f"{sound}-0"), RATE) for sound in Sound if sound is not Sound.TICK}
    assert {sound: level for sound, level in levels.items() if not -32 < level < -18} == {}


def test_five_dice_landing_in_a_fanfare_over_the_music_do_not_clip():
    rng = Random(3)
    for fanfare, _ in product(FANFARES, range(20)):
        parts = [(0, stored(f"{fanfare}-0")), (0.1, stored(f"{Sound.RATTLE}-0"))]
        for flight in flights(rng, FACES[:5]):
            parts += [
                (0.1 + 0.43 * when, force * stored(f"clack-{rng.randrange(8)}"))
                for when, force in flight.bounces
            ]
        assert np.abs(effects.mixed(parts)).max() + tune.PEAK < 1


@pytest.mark.parametrize("channels", [1, 2, 6])
def test_the_volume_works_on_any_number_of_speakers(store, monkeypatch, tmp_path, channels):
    def peak(volume):
        output = tmp_path / f"{volume}.raw"
        monkeypatch.setenv("SDL_DISKAUDIOFILE", output.name)
        pygame.mixer.init(RATE, channels=channels)  # as a device that insists on its own would have it
        store.settings[VOLUME], audio = volume, Audio(store.settings)
        audio.speakers.open()
        audio.speakers.settled.wait()
        audio.play(Sound.PRESS)
        while pygame.mixer.get_busy():
            time.sleep(0.01)
        audio.speakers.close()
        pygame.mixer.quit()
        return np.abs(np.fromfile(output, "<i2")).max()

    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)  # on Windows SDL garbles a path that is not ASCII
    assert peak(40) / peak(100) == pytest.approx(0.4**1.5, abs=0.02)
