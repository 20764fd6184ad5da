package setting

// Notice says that something could not be used as it was given.
type Notice struct {
	Key     string // the setting as a link writes it, such as "b.rate"; empty if it is about no one setting
	Problem string
	Using   string // the value used in its place, with its unit; empty if there is none to name
}

// Reason returns the notice without what was used instead, for a caller that refuses
// what a link would only warn of.
func (n Notice) Reason() string {
	if n.Key == "" {
		return n.Problem
	}
	return n.Key + ": " + n.Problem
}

// String returns the whole notice. It is empty for the zero Notice.
func (n Notice) String() string {
	if n.Using == "" {
		return n.Reason()
	}
	return n.Reason() + "; using " + n.Using
}

// Notices is a list of them.
type Notices []Notice

// Strings returns each notice as text, or nil if there are none.
func (all Notices) Strings() (texts []string) {
	for _, n := range all {
		texts = append(texts, n.String())
	}
	return texts
}
