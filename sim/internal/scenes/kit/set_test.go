package kit

import "testing"

func TestSet(t *testing.T) {
	var odd Set
	odd.Add(1)
	odd.Add(3)
	rest := Below(5).Without(odd)
	if rest.Len() != 3 || !rest.Has(0) || !rest.Has(4) || rest.Has(3) || rest.Has(5) {
		t.Errorf("0 to 4 without 1 and 3 is %b", rest)
	}
	if n, differ := Below(5).FirstDifference(rest); n != 1 || !differ {
		t.Errorf("the first difference is %d, %v", n, differ)
	}
	if _, differ := odd.FirstDifference(odd); differ {
		t.Error("a set differs from itself")
	}
}
