package lzma

import (
	"math"
	"slices"
)

// planner finds the cheapest moves through a stretch of the data, as a shortest path. A route that
// costs more may leave a more useful recent distance, so each place keeps a few.
type planner struct {
	model    *model
	level    Level
	finder   *finder
	prices   priceList
	pricedAt int     // the place at which the prices were last updated
	places   []place // from the start of the stretch
	reach    int     // the farthest of them that any route has reached
	moves    []move
	sum      price // for priceOf methods, whose local variable would be allocated at each call
}

const (
	maxRoutes    = 4
	maxStretch   = 2048
	repriceEvery = 1024 // bytes
	unreached    = math.MaxUint32
)

// place holds the routes to one place, cheapest first. No two leave the same latest distance.
type place [maxRoutes]route

type route struct {
	price    price
	distance int32 // the latest, once the last move is made
	last     move
	before   int32 // the index of the route that the last move extends
	history  history
}

func newPlanner(m *model, level Level) *planner {
	return &planner{
		model: m, level: level, finder: newFinder(m.data, level),
		pricedAt: -repriceEvery, places: make([]place, maxStretch+maxMatch),
	}
}

// plan returns the next moves from a place. The stretch ends where all routes meet, or with a long match.
func (p *planner) plan(start int, h history) []move {
	if start-p.pricedAt >= repriceEvery {
		p.prices.update(p.model)
		p.pricedAt = start
	}
	p.reach = -1
	p.extendReach(0)
	p.places[0][0] = route{history: h}
	for i := 0; ; i++ {
		routes := p.routesTo(i)
		if i > 0 && i == p.reach || i == maxStretch {
			return p.movesTo(i)
		}
		at := start + i
		matches := p.finder.visit(at)
		if long, found := p.longMatch(at, routes[0].history, matches); found {
			p.pass(at, int(long.length))
			return append(p.movesTo(i), long)
		}
		for r := range routes {
			p.offerByte(i, r, at)
			p.offerRecent(i, r, at)
		}
		p.offerMatches(i, matches)
	}
}

// routesTo returns the routes to a place, once no more can arrive, with their histories filled in.
func (p *planner) routesTo(i int) []route {
	routes := p.places[i][:p.level.routes]
	for r := range routes {
		route := &routes[r]
		if route.price == unreached {
			return routes[:r]
		}
		if i > 0 {
			route.history = p.places[i-int(route.last.length)][route.before].history.after(route.last)
		}
	}
	return routes
}

func (p *planner) movesTo(i int) []move {
	p.moves = p.moves[:0]
	for r := int32(0); i > 0; {
		route := &p.places[i][r]
		p.moves = append(p.moves, route.last)
		i, r = i-int(route.last.length), route.before
	}
	slices.Reverse(p.moves)
	return p.moves
}

// lengthAt returns the length of the match at a place and a distance.
func (p *planner) lengthAt(at int, distance int32) int32 {
	data, earlier := p.model.data, at-int(distance)-1
	if earlier < 0 || data[at] != data[earlier] {
		return 0
	}
	return int32(commonLength(data[at:min(at+maxMatch, len(data))], data[earlier:]))
}

// longMatch returns a match that is long enough to take at once. A recent distance is cheaper than a new one.
func (p *planner) longMatch(at int, h history, matches []move) (long move, found bool) {
	if len(matches) == 0 || int(matches[len(matches)-1].length) < p.level.enough {
		return move{}, false
	}
	long = matches[len(matches)-1]
	long.length = p.lengthAt(at, long.from-newDistance)
	for i, distance := range h.recent {
		if length := p.lengthAt(at, distance); length+2 >= long.length {
			return move{length, int32(i)}, true
		}
	}
	return long, true
}

// pass shows the finder the end of a long match. It has seen the like of the rest at the match's source.
func (p *planner) pass(at, length int) {
	for i := max(1, length-p.level.enough/2); i < length; i++ {
		p.finder.visit(at + i)
	}
}

// offerByte extends a route by one byte: as a literal, and as a copy if the latest distance has it.
func (p *planner) offerByte(i, r, at int) {
	from := &p.places[i][r]
	h := from.history
	p.extendReach(i + 1)
	if earlier := at - int(h.recent[0]) - 1; earlier >= 0 && p.model.data[earlier] == p.model.data[at] {
		p.offer(i, r, move{1, 0}, h.recent[0], from.price+p.prices.shortRep[h.state])
	}
	p.sum = from.price + p.prices.literal[h.state]
	if p.sum < p.places[i+1][p.level.routes-1].price {
		p.model.writeLiteral(&p.sum, at, h)
		p.offer(i, r, move{1, literal}, h.recent[0], p.sum)
	}
}

// offerRecent extends a route by every match at one of its recent distances.
func (p *planner) offerRecent(i, r, at int) {
	from := &p.places[i][r]
	for index, distance := range from.history.recent {
		if index == 0 && from.last.length >= minMatch {
			continue // the last move could have gone on for less
		}
		longest := p.lengthAt(at, distance)
		p.extendReach(i + int(longest))
		kind := from.price + p.prices.rep[from.history.state][index]
		for length := int32(minMatch); length <= longest; length++ {
			p.offer(i, r, move{length, int32(index)}, distance, kind+p.prices.repLength[length])
		}
	}
}

// offerMatches extends the cheapest route by each length, at the nearest distance that has it.
func (p *planner) offerMatches(i int, matches []move) {
	from := &p.places[i][0]
	length := int32(minMatch)
	for _, match := range matches {
		distance := match.from - newDistance
		p.extendReach(i + int(match.length))
		p.sum = from.price + p.prices.match[from.history.state]
		p.model.writeWithinSlot(&p.sum, uint32(distance))
		slot := slotOf(uint32(distance))
		for ; length <= match.length; length++ {
			p.offer(i, 0, move{length, match.from}, distance, p.sum+p.prices.matchLength[length]+p.prices.slot[lengthClass(length)][slot])
		}
	}
}

func (p *planner) extendReach(to int) {
	for p.reach < to {
		p.reach++
		for r := range p.level.routes {
			p.places[p.reach][r].price = unreached
		}
	}
}

// offer extends route r to place i by a move, if that gives one of the cheapest routes to where it ends.
func (p *planner) offer(i, r int, m move, distance int32, total price) {
	routes := p.places[i+int(m.length)][:p.level.routes]
	if total < routes[len(routes)-1].price {
		insert(routes, route{price: total, distance: distance, last: m, before: int32(r)})
	}
}

// insert puts a route in order. It displaces the one with the same distance, or else the dearest.
func insert(routes []route, added route) {
	gap := 0
	for gap < len(routes)-1 && routes[gap].price != unreached && routes[gap].distance != added.distance {
		gap++
	}
	if routes[gap].price <= added.price {
		return
	}
	for ; gap > 0 && routes[gap-1].price > added.price; gap-- {
		routes[gap] = routes[gap-1]
	}
	routes[gap] = added
}
