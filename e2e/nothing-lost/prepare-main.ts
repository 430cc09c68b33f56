/** Runs in the main process before the app does, from its own source: it can use no import. */
export function prepareMain(load, dialogsFolder: string, story: string) {
  const { app, dialog } = load('electron');
  const fs = load('node:fs');
  process.argv.splice(process.argv.lastIndexOf('-r'), 2);

  dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [story] });
  // An answer is noted as an empty file, which outlasts a quit and can be made on a full disk.
  dialog.showMessageBox = (_window, { buttons }) => {
    const replies = JSON.parse(fs.readFileSync(`${dialogsFolder}/replies.json`, 'utf8'));
    const reply = replies.find((each) => buttons.includes(each)) ?? buttons[0];
    fs.writeFileSync(`${dialogsFolder}/answered/${reply}`, '');
    return Promise.resolve({ response: buttons.indexOf(reply) });
  };

  // A limit on file size does two things that a full disk does not. It sends a signal, and it stops
  // Chromium from making shared memory, which is fatal as soon as anything is drawn. So the window
  // stays hidden, and updates go to the test in place of the page.
  process.on('SIGXFSZ', () => undefined);
  const sent = (globalThis.sent = { screen: null, news: 0, notices: [], clock: 0 });
  // Once this has passed a moment, the timers that were due by then have run.
  setInterval(() => (sent.clock = Date.now()), 10).unref();
  app.on('browser-window-created', (_event, window) => {
    setImmediate(() => window.hide());
    window.webContents.send = (_channel, update) => {
      if (['library', 'story', 'write'].includes(update.type)) sent.screen = update;
      if (['story', 'write', 'notice'].includes(update.type)) sent.news++;
      if (update.type === 'notice') sent.notices.push(update.notice.title);
    };
  });
}
