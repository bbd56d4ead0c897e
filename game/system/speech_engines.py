"""How each system's speech program lists its voices and is told to speak."""

import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass

# Pairs of a language tag and the program's name for a voice, best first.
Voices = list[tuple[str, str]]

# The Mac lists its joke and robot voices among the real ones, and often before them.
_MAC_NOVELTIES = re.compile(
    r"(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma"
    r"|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley"
    r"|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
_SYNTHESISER = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$all = $s.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo; "
)


@dataclass(frozen=True, slots=True)
class Engine:
    list_command: tuple[str, ...]
    read_voices: Callable[[str], Voices]
    speak_command: Callable[[str], list[str]]  # from a voice; "" is the system's own


def installed_engine() -> Engine | None:
    if sys.platform == "win32":
        listing = (*_POWERSHELL, _SYNTHESISER + "$all | ForEach-Object { $_.Culture.Name }")
        engine = Engine(listing, _windows_voices, _windows_command)
    elif sys.platform == "darwin":
        engine = Engine(("say", "-v", "?"), _mac_voices, _mac_command)
    else:
        engine = Engine(("espeak-ng", "--voices"), _espeak_voices, _espeak_command)
    return engine if shutil.which(engine.list_command[0]) else None


def _espeak_voices(listing: str) -> Voices:
    ranked = []
    for priority, voice, rest in re.findall(r"^ *(\d+) +([\w-]+) (.*)$", listing, re.MULTILINE):
        for tag, rank in [(voice, priority), *re.findall(r"\(([\w-]+) (\d+)\)", rest)]:
            ranked.append((int(rank), tag, voice))
    return [(tag, voice) for _, tag, voice in sorted(ranked)]


def _espeak_command(voice: str) -> list[str]:
    return ["espeak-ng", "--stdin", "-b", "1", "-s", "150", *(["-v", voice] if voice else [])]


def _mac_voices(listing: str) -> Voices:
    found = re.findall(r"^(\w.*?) +([a-z]{2,3}[_-]\w+) +#", listing, re.MULTILINE)
    voices = [(tag, name) for name, tag in found]
    return sorted(voices, key=lambda voice: bool(_MAC_NOVELTIES.match(voice[1])))


def _mac_command(voice: str) -> list[str]:
    return ["say", "-f", "-", *(["-v", voice] if voice else [])]


def _windows_voices(listing: str) -> Voices:
    """A voice goes by its culture, whose name is safe to put in a script."""
    return [(tag, tag) for tag in listing.split() if re.fullmatch(r"[a-z]{2,3}(-\w+)*", tag)]


def _windows_command(voice: str) -> list[str]:
    select = f"$s.SelectVoice(@($all | Where-Object {{ $_.Culture.Name -eq '{voice}' }})[0].Name); "
    # Given a string, Speak reads it as plain text and not as SSML.
    speak = (
        "$text = [IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
        "$s.Speak([string]$text.ReadToEnd())"
    )
    return [*_POWERSHELL, _SYNTHESISER + (select if voice else "") + speak]
