"""Gives the card in the form a picture or a sound: from a file, the clipboard or the emoji."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.decks.files import read_limited
from game.decks.media import add_picture, add_sound
from game.decks.model import RefusedError
from game.decks.pictures import PICTURE_SUFFIXES
from game.decks.sounds import SOUND_SUFFIXES
from game.i18n import _
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_file
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.form.card_form import CardForm
from game.scenes.workshop.form.emoji_picker import EmojiPicker
from game.text.emoji import NamedEmoji, emoji_png
from game.ui.clipboard import read_clipboard
from game.ui.clipboard.picture import named_file, read_clipboard_picture
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import columns
from game.ui.widgets.button import Kind, button
from game.ui.widgets.dialogs import Menu, Option

# Those that cannot be played are taken too, so that the refusal says what is wanted instead.
_SOUNDS = (*SOUND_SUFFIXES, ".m4a", ".aac", ".wma", ".flac", ".aif", ".aiff")


class Attachments:
    def __init__(self, app: Context, form: CardForm, folder: Path, on_stored: Action) -> None:
        self._app, self._stage = app, app.stage
        self._form, self._folder, self._on_stored = form, folder, on_stored
        form.offer_pictures, form.takes_paste = self._offer_pictures, self.paste

    def take_file(self, path: Path) -> bool:
        """False if it is named as neither a picture nor a sound."""
        suffix = path.suffix.lower()
        if suffix in PICTURE_SUFFIXES:
            self._picture_file(self._form.picture_row, path)
        elif suffix in _SOUNDS:
            self._sound_file(path)
        return suffix in (*PICTURE_SUFFIXES, *_SOUNDS)

    def paste(self) -> bool:
        """False if the clipboard holds text, which is for whoever asked."""
        if text := read_clipboard():
            path = named_file(text)
            return path is not None and self.take_file(path)
        self._paste_picture(self._form.picture_row)
        return True

    def draw(self, ui: Frame, rect: FRect) -> None:
        draft, (picture, sound) = self._form.draft, columns(rect, 2, 10)
        kind: Kind = "cream" if draft.image else "plain"
        button(ui, "picture", picture, _("Picture"), self._offer_pictures, kind, "picture", 26)
        kind = "cream" if draft.sound or draft.spoken else "plain"
        button(ui, "sound", sound, _("Sound"), self._offer_sounds, kind, "speaker", 26)

    def _offer_pictures(self, row: int | None = None) -> None:
        """For the choice in that row, or else for the question."""
        draft, paste = self._form.draft, partial(self._paste_picture, row)
        from_file, emoji = partial(self._picture_file, row), partial(self._find_emoji, row)
        options = [
            self._file_option(PICTURE_SUFFIXES, from_file, _("Or drop it on this window")),
            Option(_("Paste a picture"), paste, detail=_("One that you have copied")),
            Option(_("Find an emoji"), emoji, detail=_("By its name, with no network")),
        ]
        if draft.image if row is None else draft.choices[row].image:
            remove = partial(self._set_picture, row, ("", ""))
            options.append(Option(_("Remove the picture"), remove, "danger"))
        self._stage.push(Menu(self._stage, _("Picture"), options))

    def _offer_sounds(self) -> None:
        form, kinds = self._form, _("MP3, Ogg or WAV. Or drop it on this window")
        spoken = _("Said by the computer, and not shown")
        options = [
            self._file_option(SOUND_SUFFIXES, self._sound_file, kinds),
            Option(_("Spoken words"), self._ask_for_spoken, detail=spoken),
        ]
        if form.draft.sound or form.draft.spoken is not None:
            remove = partial(form.change, sound="", spoken=None)
            options.append(Option(_("Remove the sound"), remove, "danger"))
        self._stage.push(Menu(self._stage, _("Sound"), options))

    def _file_option(
        self, suffixes: tuple[str, ...], on_chosen: Callable[[Path], object], detail: str
    ) -> Option:
        title = _("Choose a file")
        choose = partial(choose_file, self._app, title, [f"*{one}" for one in suffixes], on_chosen)
        return Option(title, choose, detail=detail)

    def _picture_file(self, row: int | None, path: Path) -> None:
        self._store_picture(row, lambda: (path.name, read_limited(path)))

    def _paste_picture(self, row: int | None) -> None:
        copied = named_file(read_clipboard())

        def read() -> tuple[str, bytes]:
            found = copied or read_clipboard_picture()
            if found is None:
                raise RefusedError(_("There is no picture to paste. Copy one first."))
            return (found.name, read_limited(found)) if isinstance(found, Path) else ("", found)

        self._store_picture(row, read)

    def _find_emoji(self, row: int | None) -> None:
        def chosen(found: NamedEmoji) -> None:
            self._store_picture(row, lambda: (found.name, emoji_png(found.emoji)))

        draft = self._form.draft
        answers = draft.card().answers if row is None else (draft.choices[row].text,)
        self._stage.push(EmojiPicker(self._stage, answers[0] if answers else "", chosen))

    def _store_picture(self, row: int | None, read: Callable[[], tuple[str, bytes]]) -> None:
        def store(_progress: object) -> tuple[str, str]:
            name, data = read()
            return add_picture(self._folder, name or "clipboard.png", data), Path(name).stem

        work_then(self._stage, _("Adding the picture"), store, partial(self._set_picture, row))

    def _set_picture(self, row: int | None, stored: tuple[str, str]) -> None:
        (image, name), form = stored, self._form
        self._on_stored()
        form.refresh()
        if row is None or row >= len(form.draft.choices):
            form.draft.image = image
        else:
            form.draft.set_choice_picture(row, image, name)
        form.write()

    def _sound_file(self, path: Path) -> None:
        def store(_progress: object) -> str:
            return add_sound(self._folder, path.name, read_limited(path))

        def stored(sound: str) -> None:
            self._on_stored()
            self._make_listening(sound=sound)

        work_then(self._stage, _("Adding the sound"), store, stored)

    def _ask_for_spoken(self) -> None:
        self._make_listening(spoken=self._form.draft.spoken or "")
        self._stage.focus("spoken")

    def _make_listening(self, **heard: str) -> None:
        self._form.change(question=self._form.draft.question or _("What do you hear?"), **heard)
