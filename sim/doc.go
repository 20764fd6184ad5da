// Package sim runs one small game under several game loops at once.
//
//	link ─► Experiment ─► clock ─frame times─► loop ─steps─► scene ─► display list
//
// By task:
//
//   - Get the numbers for a link: [Simulate].
//   - Drive a run yourself: [New], then [Run.Advance] and [Run.Draw].
//   - Use frame times of your own: [NewFed] and [Run.Feed].
//   - Change a run while it goes: [Run.Change], [Run.Input], [Run.Stall].
//   - Get the same run again: [Run.Record] and [SimulateRecord].
//   - Go back in time: [Run.KeepPast] and [Run.Seek].
//   - Play a run under a real frame callback: package play.
//   - Read the loops: package loop.
//   - Add a loop or a scene of your own: [link.Catalog].
//
// A frame is one drawn picture, a step is one update of the scene, and a refresh
// is one scan of the display. Wall time passes for the player, and game time in
// the scene. The simulation reads no clock, and its results are the same, bit for
// bit, on every processor.
package sim
