"""The baseline for start-up and idling: an empty window, with pygame-ce and numpy loaded."""

import os

import numpy  # noqa: F401
import pygame

if __name__ == "__main__":
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "yacht-bare"  # the virtual screens find a window by this
    pygame.display.init()
    window = pygame.Window("Bare", (1280, 720), resizable=True)
    while True:
        window.get_surface().fill("navy")
        window.flip()
        if pygame.event.wait().type == pygame.QUIT:
            break
