package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"ticklab/sim/link"
	"ticklab/sim/setting"
)

func init() {
	commands = append(commands, command{"settings", "list what a link can set", listSettings})
}

const settingsHelp = `Usage: ticklab settings [--markdown]

Lists every setting that a link can carry, with its range and default.

  --markdown  print the reference page
`

func listSettings(args []string, stdout, _ io.Writer) error {
	flags := flag.NewFlagSet("settings", flag.ContinueOnError)
	markdown := flags.Bool("markdown", false, "")
	rest, err := parseFlags(flags, args, settingsHelp, stdout)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return usageError{errors.New("it takes no arguments")}
	}
	text := settingsText()
	if *markdown {
		text = settingsMarkdown()
	}
	_, err = io.WriteString(stdout, text)
	return err
}

func defaultOf(s *setting.Setting) string {
	switch {
	case s.Follows != nil:
		return "the value of " + s.Follows.Name
	case s.Default == "":
		return "none"
	default:
		return s.Default
	}
}

func settingsText() string {
	var b strings.Builder
	b.WriteString("A setting applies to every lane; a prefix a. to d. overrides it for one.\n")
	for _, g := range groups() {
		fmt.Fprintf(&b, "\n%s\n", g.Title)
		for _, s := range g.Settings {
			fmt.Fprintf(&b, "  %-12s%s\n  %-12s%s (default %s)\n", s.Name, s.Help, "", s.Range(), defaultOf(s))
		}
	}
	return b.String()
}

func settingsMarkdown() string {
	var b strings.Builder
	b.WriteString(`<!-- Made from the settings table by "make docs". Do not edit. -->

# Settings

Every setting that a [link](links.md) can carry. "Lane" says whether a prefix such as ` + "`b.`" + ` can
override it. "Live" says whether the page applies a change without restarting the run.
`)
	yes := map[bool]string{true: "yes", false: "no"}
	for _, g := range groups() {
		fmt.Fprintf(&b, "\n## %s\n\n| Setting | Meaning | Values | Default | Lane | Live |\n|---|---|---|---|---|---|\n", g.Title)
		for _, s := range g.Settings {
			fmt.Fprintf(&b, "| `%s` | %s | %s | %s | %s | %s |\n", s.Name, s.Help, s.Range(), defaultOf(s), yes[!s.Shared], yes[s.Live])
		}
	}
	b.WriteString("\n## What each loop reads\n\n| Loop | Rule | Settings |\n|---|---|---|\n")
	for _, k := range catalog.Loops() {
		names := make([]string, len(k.Settings))
		for i, s := range k.Settings {
			names[i] = "`" + s.Name + "`"
			if s.Default != catalog.Default().Setting(link.All, s.Name).Default {
				names[i] += " (default " + s.Default + ")"
			}
		}
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", k.Name, k.Help, strings.Join(names, ", "))
	}
	return b.String()
}

// groups returns the sections of the table that have any settings.
func groups() []link.Group {
	return slices.DeleteFunc(catalog.Groups(), func(g link.Group) bool { return len(g.Settings) == 0 })
}
