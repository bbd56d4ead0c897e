"""Particles, shake, ambient motion and baked art."""

from random import Random

import pygame
import pytest
from pygame import FRect

from game.ui.art import blank, opaque, trimmed
from game.ui.drawing.baked import BAKED
from game.ui.drawing.painter import Batch, Jolt, Painter
from game.ui.effects.particles import CONFETTI, SPARKS, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.scene import Scene
from tests.scenes.games import pixels
from tools import bake


class Moment(Scene):
    def __init__(self, driver):
        super().__init__(driver.stage)
        self.seconds, self.described = None, 0
        driver.stage.push(self)
        driver.wait(0.3)

    def draw(self, ui):
        self.described += 1
        ui.ambient(self.idle)
        ui.box(FRect(250, 250, 200, 200), "#ff0000", 20)
        ui.ambient(lambda ui, now: draw_particles(ui, SPARKS._replace(loop=True), (900, 500), now))
        draw_particles(ui, CONFETTI, (600, 900), self.seconds, seed=4)
        ui.shake(self.seconds)

    def idle(self, ui, seconds):
        for copy in range(1 + round(seconds * 7) % 3):
            draw_art(
                ui, "title/bomb-smug", FRect(100 + 60 * copy, 100, 200, 220), angle=40 * seconds
            )

    def at(self, driver, seconds):
        self.seconds = seconds
        self.stage.redraw()
        return pixels(driver)


def test_a_frame_of_particles_and_shake_follows_from_its_time_alone(driver):
    scene = Moment(driver)
    first, other = scene.at(driver, 0.2), scene.at(driver, 0.3)
    assert scene.at(driver, 0.2) == first != other


def test_a_shaken_screen_is_painted_as_it_would_be_from_nothing(driver):
    scene = Moment(driver)
    for seconds in (0.1, 0.1, 0.2, 0.2, 0.6, 0.7, 0.8):
        driver.wait(0.05)
        shown = scene.at(driver, seconds)
        whole = pygame.Surface(driver.stage.size, 0, driver.picture())
        Painter().paint(whole, driver.stage.frame().blits)
        assert pygame.image.tobytes(whole, "RGB") == shown


@pytest.mark.parametrize("seed", range(5))
def test_scattered_particles_are_painted_as_from_nothing_and_touch_little(seed):
    rng, size = Random(seed), (900, 700)

    def noise(width, height):
        return pygame.image.frombytes(rng.randbytes(width * height * 4), (width, height), "BGRA")

    def scatter(clip=None):
        pieces = [
            (speck, speck.get_rect(x=rng.randint(-9, 900), y=rng.randint(-9, 700)))
            for _ in range(60)
        ]
        return Batch(pieces), 0, 0, clip, 255

    speck, figure = noise(12, 12).premul_alpha(), noise(90, 90)
    below = [(opaque(noise(*size)), 0, 0, None, 255), (noise(300, 500), 40, 90, None, 255)]
    above = [scatter(), (noise(400, 300), 300, 200, (320, 0, 300, 700), 140)]
    screen, whole, painter = pygame.Surface(size), pygame.Surface(size), Painter()
    for step in range(6):
        moving = (figure, 60 * step, 300, None, 255)
        blits = [*below, scatter(), moving, *above, scatter((50, 50, 800, 600))]
        painted = painter.paint(screen, blits)
        Painter().paint(whole, blits)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert sum(area.w * area.h for area in painted) < size[0] * size[1] / 5


@pytest.mark.parametrize("jolt", [(5, -3), (-4, 6), (0, 2)])
def test_a_jolt_moves_the_picture_and_leaves_no_bare_edge(jolt):
    picture = pygame.image.frombytes(Random(1).randbytes(40 * 30 * 3), (40, 30), "RGB")
    screen, wanted = pygame.Surface((40, 30)), picture.copy()
    Painter().paint(screen, [(picture, 0, 0, None, 255), (Jolt(*jolt, (40, 30)), 0, 0, None, 255)])
    wanted.scroll(*jolt)
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_trimming_keeps_all_the_ink_and_the_centre():
    picture = blank((40, 30))
    assert trimmed(picture).size == (40, 30)
    picture.fill("#ff0000", (5, 12, 10, 10))
    assert trimmed(picture).size == (30, 14)
    assert trimmed(picture).get_bounding_rect() == (0, 4, 10, 10)


def test_the_poses_of_a_screen_are_let_go_when_it_closes(driver):
    scene = Moment(driver)
    scene.at(driver, 0.2)
    passing = driver.stage.frame().cache.passing
    assert passing._surfaces
    scene.close()
    assert not passing._surfaces


def test_ambient_motion_draws_the_whole_picture_without_describing_the_scene(driver):
    scene, seen = Moment(driver), set()
    for _ in range(8):
        driver.picture()
        described = scene.described
        driver.wait(0.11)
        stepped = pixels(driver)
        assert scene.described == described
        driver.stage.redraw()
        whole = driver.picture().copy()
        Painter().paint(whole, driver.stage.frame().blits)
        assert pygame.image.tobytes(whole, "RGB") == stepped
        seen.add(stepped)
    assert len(seen) == 8


def test_reduced_motion_stills_ambient_motion_particles_and_shake(driver):
    driver.context.change_settings(reduced_motion=True)
    scene = Moment(driver)
    still = pixels(driver)
    driver.wait(1)
    assert not driver.stage.stale and scene.at(driver, 0.2) == still


def test_a_minimised_window_stands_still_until_it_is_restored(driver):
    Moment(driver)
    driver.picture()
    driver.send(pygame.WINDOWMINIMIZED)
    driver.wait(1)
    assert not driver.stage.ambient and not driver.stage.stale
    driver.send(pygame.WINDOWRESTORED)
    driver.picture()
    assert driver.stage.ambient


@pytest.mark.parametrize("area", bake.areas(), ids=lambda area: area.name)
def test_the_baked_art_is_that_of_its_sources(area):
    baked = {name: entry[2] for name, entry in bake.read_index(area).items()}
    assert baked == {name: bake.fingerprint(svg) for name, svg in bake.sources(area)}
    assert {path.stem for path in (area / BAKED).glob("*.webp")} == set(baked)


def test_all_the_art_stays_under_8_megabytes():
    assert sum(path.stat().st_size for path in bake.ART.glob(f"*/{BAKED}/*")) < 8_000_000


def test_baking_renders_what_changed_and_removes_what_has_no_source(tmp_path):
    pytest.importorskip("resvg_py", exc_type=ImportError)

    def write(name, fill):
        svg = f'<svg viewBox="0 0 20 10"><circle cx="5" cy="5" r="4" fill="{fill}"/></svg>'
        (tmp_path / f"{name}.svg").write_text(svg, encoding="utf-8")

    for name in "abc":
        write(name, "red")
    assert bake.bake(tmp_path) == ["a", "b", "c"]
    write("b", "blue")
    (tmp_path / "c.svg").unlink()
    assert bake.bake(tmp_path) == ["b"] and not (tmp_path / BAKED / "c.webp").exists()
    picture = pygame.image.load(tmp_path / BAKED / "b.webp")
    assert picture.size == (40, 20) and picture.get_at((10, 10)).b > 240
