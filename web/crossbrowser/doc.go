// Package crossbrowser checks the site in Firefox and WebKit: run "make test-browsers".
package crossbrowser
