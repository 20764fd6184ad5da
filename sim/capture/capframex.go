package capture

import (
	"cmp"
	"fmt"
	"strings"

	"ticklab/sim/setting"
)

// capFrameX reads CapFrameX's JSON. Each of its Runs has PresentMon's columns as arrays
// in its CaptureData.
type capFrameX struct {
	*walker
	runs int
}

func isCapFrameX(head string) bool { return strings.Contains(head, `"CaptureData"`) }

func (c *capFrameX) read() error {
	c.Format, c.mayBurst = "CapFrameX", c.options.Column == ""
	column := cmp.Or(c.options.Column, "MsBetweenPresents")
	c.use(column, roleOf(column))
	return c.find()
}

func (c *capFrameX) find() error {
	return c.each(func(key string) error {
		switch key {
		case "CaptureData":
			c.runs++
			return c.each(c.column)
		case "", "Runs":
			return c.find()
		}
		return c.pass()
	})
}

func (c *capFrameX) column(name string) error {
	run := fmt.Append(nil, "run ", c.runs)
	if c.runs == 1 && len(c.Columns) < 100 {
		c.Columns = append(c.Columns, printable(name))
	}
	wanted := squash(name) == squash(c.Column)
	if !wanted && (name != "MsBetweenDisplayChange" || c.options.Column != "") {
		return c.decode(ignore) // several times faster than pass, at the price of holding it
	}
	s, err := c.stream(run)
	if err != nil {
		return err
	}
	return c.eachRaw(func(text []byte) (err error) {
		r, ok := readNumber(string(text))
		switch {
		case !wanted:
			s.addDisplayed(r.x)
		case ok:
			_, err = c.add(run, r)
		default:
			c.skip(noNumber, 0)
		}
		return err
	})
}

func (c *capFrameX) finish() error {
	if c.frames == 0 && c.options.Column != "" {
		return fmt.Errorf("the JSON has no numbers named %s; the columns are %s", setting.Quote(c.options.Column), some(c.Columns))
	}
	return nil
}
