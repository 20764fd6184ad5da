// Package browser holds the tests that drive the built site in a real Chromium.
// They find it on PATH, or in the CHROME environment variable.
package browser
