import { mount } from 'svelte';
import { app } from '../state/app.svelte';
import { request } from '../state/bridge';
import '../styles/tokens.css';
import '../styles/base.css';
import { CANNOT_START, type SomeFormats } from '../../shared/ipc/packed-story';
import { readEmbeddedStory } from './embedded-story';
import { createHost } from './host';
import './page.css';
import Page from './Page.svelte';

/** Plays the story that the page carries, which must be in one of these formats. */
export async function start(formats: SomeFormats): Promise<void> {
  try {
    Object.assign(window, { wayfork: createHost(await readEmbeddedStory(formats)) });
    window.wayfork.onUpdate((update) => app.apply(update));
    mount(Page, { target: document.body });
    await request('ready');
  } catch (error) {
    console.error(error);
    const apology = { className: 'apology', textContent: CANNOT_START };
    document.body.replaceChildren(Object.assign(document.createElement('p'), apology));
  }
}
