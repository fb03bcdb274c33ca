"""Short effects, synthesised so that nothing has to be downloaded."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from js import window
from pyodide.ffi import JsException

from game.state.state import Sound

_VOLUME = 0.15


class _Note(NamedTuple):
    wave: str
    pitch: float  # hertz
    final_pitch: float
    seconds: float
    delay: float = 0


_BLAST = _Note("sawtooth", 180, 35, 0.35)
_NOTES = {
    Sound.MISS: (_Note("sine", 600, 150, 0.2),),
    Sound.HIT: (_BLAST,),
    Sound.SUNK: (_BLAST, _Note("sawtooth", 120, 25, 0.7, delay=0.2)),
    Sound.RIGHT: (_Note("sine", 660, 660, 0.12), _Note("sine", 880, 880, 0.2, delay=0.1)),
    Sound.WRONG: (_Note("triangle", 280, 220, 0.25),),
    Sound.PING: (_Note("sine", 1300, 1250, 0.8),),
    Sound.FANFARE: tuple(
        _Note("triangle", pitch, pitch, 0.3, delay=0.13 * beat)
        for beat, pitch in enumerate((523, 659, 784, 1047))
    ),
}


def play(sound: Sound) -> None:
    with suppress(JsException, AttributeError):  # a device with no audio still plays the game
        audio = _audio()
        if audio.state != "running":  # as iOS leaves it after a locked screen or another tab
            audio.resume()
        for note in _NOTES[sound]:
            start = audio.currentTime + note.delay
            end = start + note.seconds
            tone, loudness = audio.createOscillator(), audio.createGain()
            tone.type = note.wave
            tone.frequency.setValueAtTime(note.pitch, start)
            tone.frequency.exponentialRampToValueAtTime(note.final_pitch, end)
            loudness.gain.setValueAtTime(_VOLUME, start)
            loudness.gain.exponentialRampToValueAtTime(0.001, end)
            tone.connect(loudness).connect(audio.destination)
            tone.start(start)
            tone.stop(end)


@cache
def _audio() -> Any:
    return window.AudioContext.new()
