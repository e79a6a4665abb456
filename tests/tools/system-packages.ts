import { spawnSync } from 'node:child_process';
import { onPath } from './find-browser';

export const run = (command, ...args) =>
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }).status ===
  0;

/** Runs a command as root, if this user is root or may become so without a password. */
function asRoot(...command) {
  if (process.getuid?.() === 0) return run(...command);
  return Boolean(onPath('sudo')) && spawnSync('sudo', ['-n', 'true']).status === 0 && run('sudo', '-n', ...command);
}

/** Tries the system's package manager, and says whether that worked. */
export function installPackages(...names) {
  if (onPath('apt-get')) {
    asRoot('apt-get', 'update', '-qq');
    return asRoot('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...names);
  }
  if (onPath('dnf')) return asRoot('dnf', 'install', '-y', ...names);
  if (onPath('apk')) return asRoot('apk', 'add', ...names);
  return Boolean(onPath('pacman')) && asRoot('pacman', '-S', '--noconfirm', ...names);
}
