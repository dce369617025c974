// Plays what the virtual buzzer has played. It is silent until Sound is switched on in Settings.

const VOLUME = 0.08;

let audio;

/** Each tone is `[hertz, milliseconds]`. */
export function play(tones) {
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // a browser allows it only once the page has been touched
  let at = audio.currentTime;
  for (const [frequency, ms] of tones) {
    const tone = new OscillatorNode(audio, { type: "square", frequency });
    tone.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
    tone.start(at);
    at += ms / 1000;
    tone.stop(at);
  }
}
