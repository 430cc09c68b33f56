import { spawn, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { cacheFolder } from '../../node/launch/folders';
import { isRoot } from '../../node/launch/processes';

const NOBODY = { uid: 65534, gid: 65534 };

/** The package under test. Unset, Wayfork was installed with npm. */
export const deb = process.env.WAYFORK_INSTALLED_DEB;

/** Someone with an empty home folder outside the checkout, who runs what was installed. */
export class Account {
  readonly home = fs.mkdtempSync(path.join(tmpdir(), 'wayfork-home-'));
  // An npm install belongs to whoever made it, but a package is for everyone.
  private readonly ids = deb && isRoot() ? NOBODY : undefined;
  private readonly groups: number[] = [];
  private readonly env: NodeJS.ProcessEnv = {
    HOME: this.home,
    TMPDIR: this.home,
    LANG: 'C.UTF-8',
    PATH: '/usr/bin:/bin',
  };

  /** Chromium needs user namespaces, which Ubuntu grants only through an AppArmor profile. */
  readonly allowsSandbox: boolean;

  constructor() {
    this.own(this.home);
    this.allowsSandbox =
      this.run('unshare', ['--user', '--map-root-user', 'true']).status === 0 ||
      (Boolean(deb) && fs.existsSync('/etc/apparmor.d/wayfork-desktop'));
    if (!this.allowsSandbox) this.env.ELECTRON_DISABLE_SANDBOX = '1';
    if (!deb) this.env = { ...process.env, ...this.env, ...forNpm() };
  }

  write(name: string, content: string | Buffer) {
    const file = path.join(this.home, name);
    fs.writeFileSync(file, content);
    this.own(file);
    return file;
  }

  /** Runs a program to its end, with no display. */
  run(program: string, args: string[], { input = '', env = {} } = {}) {
    return spawnSync(program, args, {
      ...this.ids,
      cwd: this.home,
      env: { ...this.env, DISPLAY: undefined, ...env },
      input,
      encoding: 'utf8',
      timeout: 50_000,
    });
  }

  /** Starts a program on the display, in a process group that `remove` will end. */
  start(program: string, args: string[]) {
    const { DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS } = process.env;
    const key = this.write('.Xauthority', fs.readFileSync(XAUTHORITY));
    const child = spawn(program, args, {
      ...this.ids,
      cwd: this.home,
      env: { ...this.env, DISPLAY, XAUTHORITY: key, DBUS_SESSION_BUS_ADDRESS },
      detached: true,
    });
    this.groups.push(child.pid);
    return child;
  }

  remove() {
    for (const group of this.groups) {
      try {
        process.kill(-group, 'SIGKILL');
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private own(file: string) {
    if (this.ids) fs.chownSync(file, this.ids.uid, this.ids.gid);
  }
}

/** Node itself, and the real user's downloads of Electron, but not their saves. */
function forNpm() {
  return {
    PATH: process.env.PATH,
    XDG_CACHE_HOME: path.dirname(cacheFolder()),
    XDG_CONFIG_HOME: undefined,
    WAYFORK_NPM_SCRIPT: undefined,
  };
}
