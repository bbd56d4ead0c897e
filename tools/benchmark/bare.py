"""The baseline: a plain pygame window. With --redraw it repaints 60 times a second."""

import sys

import pygame

redrawing = "--redraw" in sys.argv
pygame.display.init()
screen = pygame.display.set_mode((1920, 1080) if redrawing else (1651, 928))  # as the app's
picture, clock = screen.copy(), pygame.time.Clock()
picture.fill("#25384b")
shown = False
while not pygame.event.get(pygame.QUIT):
    if redrawing or not shown:
        screen.blit(picture)
        pygame.display.flip()
        shown = True
    clock.tick(60)
