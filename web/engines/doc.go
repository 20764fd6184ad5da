// Package engines has only tests. They run the npm packages of Phaser, Matter.js,
// MainLoop.js and p5.js under Node.js with a fake clock, and require ticklab's
// loops to take the same steps. "npm ci" in the folder above installs the packages.
package engines
