// Makes sure that the WebKit tests have their programs, or fails. They are never skipped.
import { onPath } from '../tools/find-browser';
import { installPackages } from '../tools/system-packages';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'dbus-x11', 'gstreamer1.0-plugins-base', 'gstreamer1.0-plugins-good'];

const isInstalled = () => ['WebKitWebDriver', 'Xvfb', 'dbus-launch'].every((name) => onPath(name));

if (!isInstalled()) installPackages(...PACKAGES);
if (!isInstalled()) {
  console.error(`The WebKit tests cannot run. On Debian or Ubuntu, install: ${PACKAGES.join(' ')}`);
  process.exit(1);
}
