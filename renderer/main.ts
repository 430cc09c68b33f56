import { mount } from 'svelte';
import App from './App.svelte';
import { app } from './state/app.svelte';
import { request } from './state/bridge';
import { fontsLoaded } from './styles/fonts';
import './styles/tokens.css';
import './styles/base.css';

window.wayfork.onUpdate((update) => void fontsLoaded.then(() => app.apply(update)));
void request('ready');
mount(App, { target: document.body });
