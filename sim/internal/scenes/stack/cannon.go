package stack

import (
	"time"

	"ticklab/sim/internal/scenes/kit"
)

// A ball's sizes, in crates and in the mass of one.
const ballRadius, ballMass, ballSpeed = 0.5, 4.0, 19.0

var (
	pivot         = vector{-10.5, 1} // of the barrel, from which a ball leaves
	restingBarrel = vector{0.8, 0.6}
)

// cannon is what fires the balls. A new one takes the place of the oldest.
type cannon struct {
	shots   int64
	firedAt time.Duration
	barrel  vector // its direction
	aimedAt vector

	trailX, trailY kit.Ring // where the newest ball's first steps ended
}

func (s *stack) newestBall() *body { return &s.bodies[firstBall+s.shots%ballCount] }

// fire throws a ball whose exact path passes through a target.
func (s *stack) fire(target vector, at time.Duration) {
	// A far target gets a faster ball, or it would sail over the castle and out of sight.
	const shortestFlight, longestFlight = 0.25, 1.1 // seconds
	way := target.minus(pivot)
	flight := clamp(way.length()/ballSpeed, shortestFlight, longestFlight)
	s.shots++
	ball := s.newestBall()
	*ball = newBall(pivot, ballRadius, ballMass)
	ball.velocity = way.times(1/flight).plus(gravity/2*flight, level.left())

	s.firedAt, s.barrel, s.aimedAt = at, ball.velocity.unit(), target
	s.round.shot, s.round.until = true, at+lyingTime
	s.trailX.Clear()
	s.trailY.Clear()
}

func (s *stack) followBall() {
	const trailTime = 900 * time.Millisecond
	if ball := s.newestBall(); ball.present && s.Now-s.firedAt < trailTime {
		s.trailX.Add(ball.at.x)
		s.trailY.Add(ball.at.y)
	}
}
