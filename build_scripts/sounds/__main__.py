"""Remake assets/sounds."""

import wave
from pathlib import Path

import assets
from build_scripts.sounds import effects, tune
from build_scripts.sounds.synthesis import Recording
from game.platform.devices.music import LOOP
from game.platform.devices.speakers import RATE


def _write(path: Path, samples: Recording, rate: int) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(samples.tobytes())


def main() -> None:
    folder = assets.path("sounds")
    folder.mkdir(exist_ok=True)
    for name, samples in effects.every_take():
        _write(folder / f"{name}.wav", samples, RATE)
    _write(assets.path(LOOP), tune.loop(), tune.RATE)
    print(f"Wrote the sounds to {folder}")


if __name__ == "__main__":
    main()
