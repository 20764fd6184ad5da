// Package memo saves doing the same work again. A recording may make the same few changes
// of settings thousands of times.
package memo

// Of returns a function that calls f once for each argument, and remembers the result.
func Of[K comparable, V any](f func(K) V) func(K) V {
	known := map[K]V{}
	return func(key K) V {
		value, found := known[key]
		if !found {
			value = f(key)
			known[key] = value
		}
		return value
	}
}
