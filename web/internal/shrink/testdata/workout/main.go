// Command workout leans on all that the rewrites touch: jumps, calls that switch goroutine or
// move the stack, panics, line numbers and the garbage collector. It prints what it finds.
package main

import (
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
)

type node struct {
	next  *node
	value [3]int
}

func deep(n int) (sum int) {
	local := [8]int{n, -n, 7}
	if n == 0 {
		runtime.GC()
		return 0
	}
	defer func() { sum += local[0] + local[2] }()
	return deep(n-1) + local[1]/2
}

func caught(do func()) (text string) {
	defer func() {
		_, _, line, _ := runtime.Caller(3)
		text = fmt.Sprint(recover(), " near line ", line)
	}()
	do()
	return "no panic"
}

func collatz(n uint64) (steps int) {
outer:
	for {
		switch {
		case n == 1:
			break outer
		case n%2 == 0:
			n /= 2
		default:
			n = 3*n + 1
		}
		steps++
	}
	return steps
}

func main() {
	results := make(chan [2]int)
	for worker := range 8 {
		go func() {
			var list *node
			for i := range 50_000 {
				list = &node{list, [3]int{i, worker, collatz(uint64(i%500 + 1))}}
				if i%1000 == 0 {
					runtime.Gosched()
				}
			}
			sum := deep(2000 + worker)
			for ; list != nil; list = list.next {
				sum += list.value[0] ^ list.value[1]*list.value[2]
			}
			results <- [2]int{worker, sum}
		}()
	}
	sums := map[int]int{}
	for range 8 {
		result := <-results
		sums[result[0]] = result[1]
	}
	fmt.Println(slices.Sorted(maps.Values(sums)))

	var none *node
	fmt.Println(caught(func() { fmt.Println(none.value) }))
	fmt.Println(caught(func() { fmt.Println([]int{1}[len(sums)]) }))
	fmt.Println(caught(func() { fmt.Println(1 / (len(sums) - 8)) }))
	fmt.Println(math.Sqrt(float64(len(sums))), float32(len(sums))/3, int64(math.MinInt64)>>len(sums))
}
