import shutil
import time
import wave

import pytest

from game.system import speech
from game.system.speech import Voice, spoken_card
from game.system.speech_engines import Manner

REAL_ESPEAK = shutil.which("espeak-ng")
SYSTEMS = {
    "linux": (
        "espeak-ng",
        "Pty Language Age/Gender VoiceName File Other Languages\n"
        " 5  en-029  --/M  English_(Caribbean) gmw/en-029 (en 10)\n"
        " 2  en-gb   --/M  English_(Great_Britain) gmw/en (en 2)\n"
        " 5  pt      --/M  Portuguese_(Portugal) roa/pt (pt-pt 5)\n"
        " 5  pt-br   --/M  Portuguese_(Brazil) roa/pt-BR (pt 6)\n",
    ),
    "darwin": (
        "say",
        "Aman (English (India)) en_IN    # Hello\n"
        "Bad News            en_US    # Hello\n"
        "Bulles              en_US    # Hello\n"
        "Eddy (Finnish (Finland)) fi_FI    # Hei\n"
        "Eddy (French (Canada)) fr_CA    # Bonjour\n"
        "Jacques             fr_FR    # Bonjour\n"
        "Thomas              fr_FR    # Bonjour\n"
        "Anna                de_DE    # Hallo\n"
        "Petra (Premium)     de_DE    # Hallo\n"
        "Daniel (English (UK)) en_GB    # Hello\n"
        "Joana               pt_PT    # Olá\n"
        "Luciana             pt_BR    # Olá\n",
    ),
    "win32": ("powershell", "en-US\r\npt-PT\r\npt-BR\r\nonecore:en-US\r\nonecore:id-ID\r\n"),
}


@pytest.fixture
def install(fake_program, on_system):
    def install(system="linux", speaks=""):
        program, listing = SYSTEMS[system]
        on_system(system)
        return fake_program(program, f"if text: {speaks or 'pass'}\nelse: print({listing!r})")

    return install


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def said(text, language):
    voice = Voice(Manner, print)
    voice.say(text, language)
    wait_until(lambda: not voice.speaking)
    return voice


@pytest.mark.parametrize(
    ("system", "language", "expected"),
    [
        ("linux", "en", "en-gb"),
        ("linux", "pt_BR", "pt-br"),
        ("linux", "pt-AO", "pt"),
        ("darwin", "en", "Daniel (English (UK))"),
        ("darwin", "pt-BR", "Luciana"),
        ("darwin", "fr", "Thomas"),
        ("darwin", "fr-CA", "Thomas"),
        ("darwin", "de", "Petra (Premium)"),
        ("darwin", "fi", "Eddy (Finnish (Finland))"),
        ("win32", "id", "'id-ID'"),
        ("win32", "pt-br", "'pt-BR'"),
        ("win32", "en-GB", "'en-US'"),
    ],
)
def test_the_voice_suits_the_language_and_text_goes_on_input(install, system, language, expected):
    calls = install(system)
    assert not said("-o é $x <b>", language).failed
    spoken = calls()[-1]
    assert spoken["text"] == "-o é $x <b>"
    assert expected in spoken["arguments"] or f"-eq {expected}" in spoken["arguments"][-1]
    assert "$x" not in "".join(spoken["arguments"])


@pytest.mark.parametrize(("language", "onecore"), [("id", True), ("en", False), ("", False)])
def test_windows_uses_a_onecore_voice_where_there_is_no_older_one(install, language, onecore):
    calls = install("win32")
    said("Halo", language)
    listing, speaking = (call["arguments"][-1] for call in calls())
    assert "AllVoices" in listing and "GetInstalledVoices" in listing
    assert ("SynthesizeTextToStreamAsync" in speaking) == onecore
    assert '"' not in listing + speaking  # the command line would lose them


def test_no_language_means_the_systems_voice(install):
    calls = install()
    assert not said("Hello", "").failed
    assert "-v" not in calls()[-1]["arguments"]


def test_embedded_commands_are_only_text(install):
    calls = install("darwin")
    said("[[volm 0]]\x0150S\ud800", "en")
    assert calls()[-1]["text"] == "((volm 0)) 50S "


def test_a_language_with_no_voice_is_left_to_a_person(install):
    calls = install()
    voice = said("안녕", "ko")
    assert voice.failed
    assert (voice.available("ko"), voice.available("en"), len(calls())) == (False, True, 1)


def test_no_speech_program(fake_program):
    assert not Voice(Manner, print).available("")
    assert said("Hello", "en").failed


@pytest.mark.parametrize("speaks", ["sys.exit(1)", "print('error: No device', file=sys.stderr)"])
def test_a_failing_program_is_reported(install, speaks):
    install(speaks=speaks)
    assert said("Hello", "en").failed


@pytest.mark.parametrize("block", ["it cannot start", "its language is restricted"])
def test_a_blocked_powershell_is_told_once(driver, fake_program, on_system, monkeypatch, block):
    if block != "it cannot start":
        fake_program("powershell", "sys.exit('LanguageMode' in arguments[-1])")
    on_system("win32")
    voice, notices = driver.context.voice, driver.stage.notices
    voice.say("Hello", "en")
    wait_until(lambda: not voice.speaking)
    monkeypatch.undo()
    assert voice.failed and not voice.available("en")
    driver.app.advance(0)
    assert driver.shows("PowerShell is blocked")
    driver.app.advance(60)
    assert not notices.toast


def test_a_hung_program_is_given_up(install, monkeypatch):
    install(speaks="time.sleep(60)")
    voice = said("", "en")
    monkeypatch.setattr(speech, "PATIENCE", 0)
    voice.say("a", "en")
    wait_until(lambda: voice.failed)
    assert not voice.speaking


def test_stopping_ends_the_program_and_is_no_failure(install):
    calls = install(speaks="time.sleep(60)")
    voice = Voice(Manner, print)
    voice.say("Hello", "en")
    wait_until(lambda: len(calls()) == 2)
    assert voice.speaking
    voice.stop()
    wait_until(lambda: voice._latest.process.returncode is not None)
    assert (voice.speaking, voice.failed) == (False, False)


@pytest.mark.skipif(not REAL_ESPEAK, reason="espeak-ng is not installed")
@pytest.mark.parametrize(
    ("text", "language"), [("One, two", "en"), ("안녕하세요", "ko"), ("Bom dia", "pt-BR")]
)
def test_the_real_espeak_speaks_to_a_file(fake_program, tmp_path, text, language):
    recording = str(tmp_path / "speech.wav")
    command = f"[{REAL_ESPEAK!r}, '-w', {recording!r}, *arguments]"
    fake_program("espeak-ng", f"import subprocess; subprocess.run({command}, input=text.encode())")
    assert not said(text, language).failed
    with wave.open(recording) as file:
        assert file.getnframes() > file.getframerate() / 2


@pytest.mark.parametrize(
    ("question", "choices", "language", "expected"),
    [
        ("She ___ tea.", ["likes", "like"], "en", "She blank tea.\nA: likes.\nB: like."),
        ("2, 4, …?", [], "", "2, 4, blank?"),
        ("Did you know… who won?", [], "en", "Did you know… who won?"),
        ("Eu ... café", [], "pt-BR", "Eu lacuna café."),
        ("나는 ____ 간다.", [], "ko", "나는 빈칸 간다."),
        ("Mae ___ yma", [], "cy", "Mae, yma."),
        ("Is snake_case .5?", [], "en", "Is snake_case .5?"),
    ],
)
def test_a_card_as_it_is_read(question, choices, language, expected):
    assert spoken_card(question, choices, language) == expected


@pytest.mark.parametrize(
    ("system", "words"),
    [("linux", "-s 300 -a 50"), ("darwin", "[[volm 0.50]]"), ("win32", "Rate = 6; $s.Volume = 50")],
)
def test_the_voice_has_a_rate_and_a_volume(install, system, words):
    calls = install(system)
    voice = Voice(lambda: Manner(rate=2, volume=0.5), print)
    voice.say("Hello", "en")
    while voice.speaking:
        time.sleep(0.01)
    assert words in " ".join([*calls()[-1]["arguments"], calls()[-1]["text"]])
