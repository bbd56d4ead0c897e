"""How each system's speech program lists its voices and is told to speak."""

import re
import shutil
import sys
from collections.abc import Callable
from math import log
from typing import NamedTuple

# Pairs of a language tag and the program's name for a voice, best first.
Voices = list[tuple[str, str]]

# The Mac lists its voices by name, the jokes and robots among the rest. Their names can be
# translated, so it is the standard voices that are picked out, each language's usual one first.
_MAC_STANDARD = """Samantha Alex Daniel Karen Moira Tessa Rishi Mónica Monica Paulina Jorge Juan
Thomas Amélie Amelie Anna Luciana Joana Damayanti Amira Yuna Tingting Ting-Ting Meijia Mei-Jia
Sinji Sin-ji Kyoko Alice Xander Ellen Milena Majed Maged Lekha Kanya Linh Yelda Zosia Zuzana Alva
Sara Satu Nora Melina Carmit Lesya"""
_MAC_NOVELTIES = re.compile(
    r"(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma"
    r"|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy"
    r"|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)

# Windows has two sets of voices. System.Speech sees only the older, and many languages that are
# added in Settings come only with the newer (OneCore), which is reached through WinRT.
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
_STRICT = "$ErrorActionPreference = 'Stop'; "
_ONECORE = (
    "$kind = [Windows.Media.SpeechSynthesis.SpeechSynthesizer, Windows.Media.SpeechSynthesis, "
    "ContentType = WindowsRuntime]; $all = $kind::AllVoices; "
)
_DESKTOP = (
    "Add-Type -AssemblyName System.Speech; "
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$all = $s.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo; "
)
_LIST_WINDOWS_VOICES = (
    # A school's policy may leave PowerShell a restricted language, which can reach no voice.
    "if ($ExecutionContext.SessionState.LanguageMode -ne 'FullLanguage') { exit 1 }; "
    f"{_STRICT}try {{ {_DESKTOP}$all | ForEach-Object {{ $_.Culture.Name }} }} catch {{ }}; "
    f"try {{ {_ONECORE}$all | ForEach-Object {{ 'onecore:' + $_.Language }} }} catch {{ }}; exit 0"
)
_READ_TEXT = (
    "$in = [IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "$text = [string]$in.ReadToEnd(); "
)
# PowerShell cannot await, so the operation is made a .NET task. Its result is a WAV stream.
_SPEAK_ONECORE = (
    "Add-Type -AssemblyName System.Runtime.WindowsRuntime; "
    "$toTask = @([WindowsRuntimeSystemExtensions].GetMethods() | Where-Object { "
    "$_.Name -eq 'AsTask' -and $_.GetParameters().Count -eq 1 -and "
    "$_.GetParameters()[0].ParameterType.Name -eq 'IAsyncOperation`1' })[0]; "
    "$result = [Windows.Media.SpeechSynthesis.SpeechSynthesisStream, "
    "Windows.Media.SpeechSynthesis, ContentType = WindowsRuntime]; "
    "$job = $s.SynthesizeTextToStreamAsync($text); "
    "$wav = $toTask.MakeGenericMethod($result).Invoke($null, @($job)).Result; "
    "$stream = [IO.WindowsRuntimeStreamExtensions]::AsStreamForRead($wav); "
    "[Media.SoundPlayer]::new($stream).PlaySync()"
)


class Manner(NamedTuple):
    rate: float = 1.0  # against the usual speed
    volume: float = 1.0


class Engine(NamedTuple):
    name: str
    list_command: list[str]
    read_voices: Callable[[str], Voices]
    speak_command: Callable[[str, Manner], list[str]]  # from a voice; "" is the system's own
    preamble: Callable[[Manner], str] = lambda _manner: ""  # goes before the text


def installed_engine() -> Engine | None:
    if sys.platform == "win32":
        listing = [*_POWERSHELL, _LIST_WINDOWS_VOICES]
        engine = Engine("PowerShell", listing, _windows_voices, _windows_command)
    elif sys.platform == "darwin":
        engine = Engine("say", ["say", "-v", "?"], _mac_voices, _mac_command, _mac_preamble)
    else:
        engine = Engine("espeak-ng", ["espeak-ng", "--voices"], _espeak_voices, _espeak_command)
    return engine if shutil.which(engine.list_command[0]) else None


def _espeak_voices(listing: str) -> Voices:
    ranked = []
    for priority, voice, rest in re.findall(r"^ *(\d+) +([\w-]+) (.*)$", listing, re.MULTILINE):
        for tag, rank in [(voice, priority), *re.findall(r"\(([\w-]+) (\d+)\)", rest)]:
            ranked.append((int(rank), tag, voice))
    return [(tag, voice) for _rank, tag, voice in sorted(ranked)]


def _espeak_command(voice: str, manner: Manner) -> list[str]:
    how = ["-s", str(round(150 * manner.rate)), "-a", str(round(100 * manner.volume))]
    return ["espeak-ng", "--stdin", "-b", "1", *how, *(["-v", voice] if voice else [])]


def _mac_voices(listing: str) -> Voices:
    found = re.findall(r"^(\w.*?) +([a-z]{2,3}[_-]\w+) +#", listing, re.MULTILINE)
    standard = _MAC_STANDARD.split()

    def rank(name: str) -> tuple[bool, int]:
        first = name.split()[0]
        downloaded = name.endswith(("(Premium)", "(Enhanced)"))
        return not downloaded, standard.index(first) if first in standard else len(standard)

    # A novelty is dropped, or it would win wherever it is the only voice of a region.
    voices = [(tag, name) for name, tag in found if not _MAC_NOVELTIES.match(name)]
    spoken = {tag[:2] for tag, _name in voices}
    last_resort = [(tag, name) for name, tag in found if tag[:2] not in spoken]
    return sorted(voices, key=lambda voice: rank(voice[1])) + last_resort


def _mac_command(voice: str, manner: Manner) -> list[str]:
    rate = ["-r", str(round(175 * manner.rate))] if manner.rate != 1 else []
    return ["say", "-f", "-", *rate, *(["-v", voice] if voice else [])]


def _mac_preamble(manner: Manner) -> str:
    """`say` has no option for the volume, but takes a command in the text."""
    return f"[[volm {manner.volume:.2f}]] " if manner.volume != 1 else ""


def _windows_voices(listing: str) -> Voices:
    """A voice goes by its set and its culture, whose name is safe to put in a script."""
    found = (re.fullmatch(r"(?:onecore:)?([a-z]{2,3}(?:-\w+)*)", word) for word in listing.split())
    return [(match[1], match[0]) for match in found if match]


def _windows_command(voice: str, manner: Manner) -> list[str]:
    """Both sets are given the text as a plain string, never as SSML."""
    onecore, _colon, tag = voice.rpartition(":")
    if onecore:
        chosen = f"@($all | Where-Object {{ $_.Language -eq '{tag}' }})[0]"
        how = f"$s.Options.SpeakingRate = {manner.rate}; $s.Options.AudioVolume = {manner.volume}"
        script = f"{_ONECORE}$s = New-Object $kind.FullName; $s.Voice = {chosen}; "
        script += f"try {{ {how} }} catch {{ }}; {_SPEAK_ONECORE}"  # early Windows 10 has neither
    else:
        chosen = f"@($all | Where-Object {{ $_.Culture.Name -eq '{tag}' }})[0]"
        script = _DESKTOP + (f"$s.SelectVoice({chosen}.Name); " if tag else "")
        # Its rate runs from -10, a third of the usual speed, to 10, three times it.
        script += f"$s.Rate = {round(10 * log(manner.rate, 3))}; "
        script += f"$s.Volume = {round(100 * manner.volume)}; $s.Speak($text)"
    return [*_POWERSHELL, _STRICT + _READ_TEXT + script]
