// Pans once a frame, and times each frame from its start until the browser has rendered it. The benchmark runs this.

globalThis.timePanning = async (frames) => {
  const canvas = document.getElementById('picture');
  const { port1, port2 } = new MessageChannel();
  const rendered = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const times = [];
  const begin = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    // Asked for first, this comes before the page's own drawing in the same frame.
    const started = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    const beforeKey = performance.now();
    canvas.dispatchEvent(new KeyboardEvent('keydown', { key: frame % 3 === 0 ? 'ArrowDown' : 'ArrowRight' }));
    const handling = performance.now() - beforeKey;
    const start = await started;
    await rendered();
    times.push(handling + performance.now() - start);
  }
  return { times, framesPerSecond: (1000 * frames) / (performance.now() - begin) };
};
