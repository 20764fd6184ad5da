package link

import (
	"slices"

	"ticklab/sim/clock"
	"ticklab/sim/internal/scenes"
	"ticklab/sim/loop"
	"ticklab/sim/scene"
	"ticklab/sim/setting"
)

// Catalog is the scenes and loops that a link may name, and so the settings that it
// may carry. It is a value: adding to one returns another. The zero Catalog holds
// ticklab's own. An [Experiment] remembers the catalog that it was read against.
type Catalog struct{ added *contents }

// contents never changes once it is made.
type contents struct {
	scenes []scene.Kind
	loops  []loop.Kind
	groups []Group
	table  []*setting.Setting // each name once, in the order of the canonical link
}

// Group is one section of the settings table.
type Group struct {
	Title    string
	Settings []*setting.Setting
}

var builtIn = gather(scenes.Kinds(), loop.Kinds())

func (c Catalog) contents() *contents {
	if c.added == nil {
		return builtIn
	}
	return c.added
}

// gather makes the table from the kinds themselves, so no setting can be left out of it.
func gather(scenes []scene.Kind, loops []loop.Kind) *contents {
	whichScene, whichLoop := Scene, Loop
	if len(scenes) > len(Scene.Options) {
		whichScene = Scene.WithDefault(Scene.Default)
		whichScene.Options = sceneOptions(scenes)
	}
	if len(loops) > len(Loop.Options) {
		whichLoop = Loop.WithDefault(Loop.Default)
		whichLoop.Options = loopOptions(loops)
	}
	c := &contents{scenes: scenes, loops: loops, groups: []Group{
		{"Experiment", []*setting.Setting{whichScene, clock.Seed, Clock}},
		{"Machine", clock.Settings()},
		{"Loop", append([]*setting.Setting{whichLoop}, loop.SettingsOf(loops)...)},
	}}
	for _, k := range scenes {
		c.groups = append(c.groups, Group{"Scene: " + k.Name, k.Settings})
	}
	c.groups = append(c.groups, Group{"Your code", []*setting.Setting{LoopCode, SceneCode, LoopStarter, SceneStarter}}, Group{"Page", PageSettings()})
	for _, g := range c.groups {
		for _, s := range g.Settings {
			if setting.Find(c.table, s.Name) == nil {
				c.table = append(c.table, s)
			}
		}
	}
	return c
}

// WithScenes returns the catalog with more scenes. It refuses a kind that is incomplete,
// whose name is taken, or that gives the name of a setting another range or unit.
func (c Catalog) WithScenes(kinds ...scene.Kind) (Catalog, error) {
	return c.with(append(c.Scenes(), kinds...), c.Loops())
}

// WithLoops is [Catalog.WithScenes] for loops.
func (c Catalog) WithLoops(kinds ...loop.Kind) (Catalog, error) {
	return c.with(c.Scenes(), append(c.Loops(), kinds...))
}

func (c Catalog) with(scenes []scene.Kind, loops []loop.Kind) (Catalog, error) {
	if err := check(scenes, loops); err != nil {
		return c, err
	}
	return Catalog{gather(scenes, loops)}, nil
}

// Scenes lists the scenes, in menu order.
func (c Catalog) Scenes() []scene.Kind { return slices.Clone(c.contents().scenes) }

// Loops lists the loops, in menu order.
func (c Catalog) Loops() []loop.Kind { return slices.Clone(c.contents().loops) }

// Groups returns every setting, by subject. Scenes may share a name, such as
// speed, and give it a default of their own.
func (c Catalog) Groups() []Group {
	groups := slices.Clone(c.contents().groups)
	for i := range groups {
		groups[i].Settings = slices.Clone(groups[i].Settings)
	}
	return groups
}

// Settings returns each setting once, in the order of the canonical link.
func (c Catalog) Settings() []*setting.Setting { return slices.Clone(c.contents().table) }

func (c Catalog) find(name string) *setting.Setting { return setting.Find(c.contents().table, name) }
