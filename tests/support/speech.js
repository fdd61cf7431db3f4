// Stands in for the browser's speech. It has no voices until a test gives it some, and ends only when told.

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

class ScriptedSpeech extends EventTarget {
  voices = JSON.parse(sessionStorage.voices ?? "[]");
  spoken = [];
  current = null;

  getVoices() {
    return this.voices;
  }

  speak(utterance) {
    if (this.current) throw new Error("A reading was queued behind another.");
    this.current = utterance;
    this.spoken.push([utterance.voice?.name, utterance.text]);
  }

  cancel() {
    const cancelled = this.current;
    this.current = null;
    setTimeout(() => cancelled?.onerror());
  }

  finish() {
    this.current.onend();
    this.current = null;
  }

  install(voices) {
    this.voices = voices;
    sessionStorage.voices = JSON.stringify(voices);
    this.dispatchEvent(new Event("voiceschanged"));
  }
}

Object.defineProperty(window, "speechSynthesis", { value: new ScriptedSpeech() });
