import sys

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect
from pygame.event import Event

from game.ui.clipboard import read_clipboard, write_clipboard
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.text.keys import Command, command_for
from game.ui.widgets.text_field import PADDING_X, TextField

SHORTCUT = pygame.KMOD_LGUI if sys.platform == "darwin" else pygame.KMOD_LCTRL
SHIFT = pygame.KMOD_LSHIFT
BOX = FRect(100, 100, 400, 140)


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


class Form(Scene):
    """A field under test and another after it, at one pixel to the unit."""

    def __init__(self, text="", **options):
        super().__init__(Stage((1440, 1080), lambda sound: None))
        self.changes, self.passed_on = [], []
        self.field = TextField("first", text, on_change=self.changes.append, **options)
        self.other = TextField("second", "next")
        self.stage.push(self)
        self.stage.focus("first")

    def draw(self, ui):
        self.field.draw(ui, BOX)
        self.other.draw(ui, BOX.move(0, 200))

    def on_key(self, event):
        self.passed_on.append(event.key)
        return False

    @property
    def caret(self):
        return self.stage.frame().caret

    def send(self, kind, **details):
        self.stage.handle(Event(kind, **details))

    def key(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        for char in text:
            self.key(ord(char.lower()))
            self.send(pygame.TEXTINPUT, text=char)

    def compose(self, text):
        self.send(pygame.TEXTEDITING, text=text, start=len(text), length=0)

    def after(self, prefix):
        width = self.stage.engine.layout(prefix, Face.BODY, 30).width
        return BOX.x + PADDING_X + width, BOX.y + 30

    def click(self, point, times=1, drag_to=None):
        for count in range(1, times + 1):
            self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
            if drag_to and count == times:
                self.send(pygame.MOUSEMOTION, pos=(point := drag_to))
            self.send(pygame.MOUSEBUTTONUP, pos=point, button=1)


def test_typing_reports_each_change_and_sets_off_no_shortcut():
    form = Form()
    form.type("a 1")
    assert (form.changes, form.passed_on) == (["a", "a ", "a 1"], [])


def test_set_text_is_silent_and_keeps_the_caret():
    form = Form("abcd")
    form.click(form.after("ab"))
    form.field.set_text("wxyz")
    form.type("-")
    assert form.changes == ["wx-yz"]


def test_tab_moves_on_and_selects():
    form = Form("one")
    form.key(pygame.K_TAB)
    form.type("x")
    assert (form.field.text, form.other.text) == ("one", "x")


@pytest.mark.parametrize(
    ("times", "drag_to", "selected"),
    [
        (1, None, ""),
        (1, "one two th", "o th"),
        (2, None, "two"),
        (2, "o", "one two"),
        (3, None, "one two three"),
    ],
)
def test_clicks_and_drags_select(times, drag_to, selected):
    form = Form("one two three\nfour", multiline=True)
    form.click(form.after("one tw"), times, drag_to and form.after(drag_to))
    assert form.field.selected_text == selected


def test_a_double_click_on_a_word_s_last_letter_selects_the_word():
    form = Form("one two three")
    x, y = form.after("one two")
    form.click((x - 3, y), 2)
    assert form.field.selected_text == "two"


def test_cut_paste_and_undo():
    form = Form("héllo 한")
    for key in (pygame.K_a, pygame.K_x, pygame.K_v, pygame.K_v, pygame.K_z, pygame.K_y):
        form.key(key, SHORTCUT)
    assert read_clipboard() == "héllo 한"
    assert form.changes == ["", "héllo 한", "héllo 한" * 2, "héllo 한", "héllo 한" * 2]


def test_nothing_is_cut_if_the_clipboard_fails(monkeypatch):
    def busy(*text):
        raise pygame.error("busy")

    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    form = Form("keep")
    form.key(pygame.K_x, SHORTCUT)
    form.key(pygame.K_v, SHORTCUT)
    assert form.field.text == "keep"


def test_the_clipboard_takes_any_string():
    assert write_clipboard("a\0b\ud800")
    assert read_clipboard() == "ab?"


def test_a_paste_past_the_limit_says_so():
    form = Form(max_length=5)
    write_clipboard("abcdefgh")
    form.key(pygame.K_v, SHORTCUT)
    assert {"abcde", "5 characters at most"} <= {each.text for each in form.stage.frame().texts}


def test_keys_that_it_does_not_use_go_to_the_scene():
    form = Form("a", own_undo=False)
    keys = [(pygame.K_z, SHORTCUT), (pygame.K_s, SHORTCUT), (pygame.K_F11, 0), (pygame.K_DOWN, 0)]
    keys += [(pygame.K_RETURN, 0), (pygame.K_ESCAPE, 0)]
    for key, mod in keys:
        form.key(key, mod)
    assert form.passed_on == [key for key, _ in keys]


def test_enter_submits_and_shift_enter_starts_a_line():
    submitted = []
    form = Form("a", multiline=True, on_submit=lambda: submitted.append(form.field.text))
    form.key(pygame.K_RETURN, SHIFT)
    form.key(pygame.K_RETURN)
    assert submitted == ["a\n"]


def test_up_keeps_its_column_across_a_short_line():
    form = Form("123456\n1\n1234", multiline=True)
    form.key(pygame.K_UP)
    form.key(pygame.K_UP)
    form.type("x")
    assert form.field.text == "1234x56\n1\n1234"


def test_end_stays_on_a_wrapped_line():
    form = Form("m" * 30, multiline=True)
    form.click(form.after("m"))
    start = form.caret
    form.key(pygame.K_END)
    assert form.caret.y == start.y
    assert form.caret.x > BOX.centerx
    form.key(pygame.K_c, SHORTCUT)
    assert form.caret.y == start.y


def test_right_to_left_text_starts_at_the_right_and_left_goes_on():
    form = Form("שלום")
    form.key(pygame.K_HOME)
    assert form.caret.centerx == pytest.approx(BOX.right - PADDING_X, abs=2)
    form.key(pygame.K_LEFT, SHIFT)
    assert form.field.selected_text == "ש"


def test_an_input_method_keeps_its_keys_and_moves_the_caret():
    form = Form("a", multiline=True, on_submit=pytest.fail)
    before = form.caret
    form.compose("にほ")
    form.key(pygame.K_BACKSPACE)
    form.key(pygame.K_RETURN)
    assert form.caret.x > before.x
    form.send(pygame.TEXTINPUT, text="日本")
    assert (form.changes, form.passed_on) == (["a日本"], [])


def test_an_empty_pre_edit_leaves_the_selection_alone():
    form = Form("keep")
    form.compose("")
    assert form.field.selected_text == "keep"


def test_a_half_typed_syllable_is_kept_on_leaving():
    form = Form()
    form.compose("한")
    form.send(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=pygame.BUTTON_LEFT)
    assert form.changes == ["한"]


def test_a_syllable_that_arrives_after_the_key_that_ended_it_keeps_its_place():
    form = Form("한국")
    form.key(pygame.K_END)
    form.compose("의")
    form.type(" ")
    form.send(pygame.TEXTINPUT, text="의")
    form.compose("수")
    form.key(pygame.K_TAB)
    form.send(pygame.TEXTINPUT, text="수")
    assert (form.field.text, form.other.text) == ("한국의 수", "next")


def test_the_wheel_scrolls_away_from_the_caret():
    form = Form("\n".join("abcdefghij"), multiline=True)
    form.stage.frame()
    form.send(pygame.MOUSEMOTION, pos=BOX.center)
    form.send(pygame.MOUSEWHEEL, y=20)
    form.click(form.after(""))
    form.type("x")
    assert form.field.text.startswith("xa")


@pytest.mark.parametrize("word", ["long ", "שלום "])
@pytest.mark.parametrize("multiline", [False, True])
def test_a_long_text_scrolls_to_the_caret(word, multiline):
    form = Form(word * 300, multiline=multiline)
    form.key(pygame.K_END, SHORTCUT)
    form.click(form.caret.center)
    form.type("!")
    assert form.field.text == word * 300 + "!"


@pytest.mark.parametrize(
    ("platform", "key", "mod", "command"),
    [
        ("win32", pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_RALT, Command.CHARACTER),
        ("win32", pygame.K_z, pygame.KMOD_LCTRL | SHIFT, Command.REDO),
        ("win32", pygame.K_c, pygame.KMOD_LCTRL | pygame.KMOD_CAPS | pygame.KMOD_NUM, Command.COPY),
        ("win32", pygame.K_INSERT, SHIFT, Command.PASTE),
        ("win32", pygame.K_RETURN, pygame.KMOD_LCTRL, None),
        ("linux", pygame.K_LEFT, pygame.KMOD_LCTRL, Command.WORD_LEFT),
        ("linux", pygame.K_LEFT, pygame.KMOD_LALT, None),
        ("darwin", pygame.K_LEFT, pygame.KMOD_LALT, Command.WORD_LEFT),
        ("darwin", pygame.K_LEFT, pygame.KMOD_LGUI, Command.LINE_START),
        ("darwin", pygame.K_e, pygame.KMOD_LALT, Command.CHARACTER),
        ("darwin", pygame.K_v, pygame.KMOD_LGUI, Command.PASTE),
    ],
)
def test_each_system_s_keys(platform, key, mod, command):
    assert command_for(Event(pygame.KEYDOWN, key=key, mod=mod), platform) is command


def test_shortcuts_work_on_a_russian_keyboard():
    event = Event(pygame.KEYDOWN, key=ord("с"), scancode=pygame.KSCAN_C, mod=pygame.KMOD_LCTRL)
    assert command_for(event, "linux") is Command.COPY


KEYS = "LEFT RIGHT UP DOWN HOME END BACKSPACE DELETE RETURN a z".split()  # noqa: SIM905
points = st.tuples(st.integers(101, 499), st.integers(101, 239))
actions = st.one_of(
    st.tuples(
        st.just("key"),
        st.sampled_from([getattr(pygame, f"K_{name}") for name in KEYS]),
        st.sampled_from([0, SHIFT, SHORTCUT, SHORTCUT | SHIFT]),
    ),
    st.tuples(st.sampled_from(["type", "compose"]), st.text("W שع\u0301👩क्", max_size=8)),
    st.tuples(
        st.just("click"), points, st.integers(1, 3), st.none() | st.just((-50, 900)) | points
    ),
)


@given(st.lists(actions, max_size=15), st.booleans())
def test_whatever_is_done_every_change_is_reported(steps, multiline):
    form = Form("some words\nand שלום more", multiline=multiline)
    form.changes.append(form.field.text)
    for name, *arguments in steps:
        getattr(form, name)(*arguments)
        assert form.changes[-1] == form.field.text
