package course

import _ "embed"

var (
	//go:embed code/gravity.js
	gravityCode string
	//go:embed code/drag.js
	dragCode string
	//go:embed code/twice.js
	twiceCode string
	//go:embed code/camera.js
	cameraCode string
	//go:embed code/reload.js
	reloadCode string
	//go:embed code/pixels.js
	pixelsCode string
	//go:embed code/float32.js
	float32Code string
	//go:embed code/spring.js
	springCode string
	//go:embed code/joint.js
	jointCode string
	//go:embed code/bumpers.js
	bumpersCode string
	//go:embed code/rounded.js
	roundedCode string
	//go:embed code/stale.js
	staleCode string
	//go:embed code/interval.js
	intervalCode string
	//go:embed code/deadline.js
	deadlineCode string
	//go:embed code/locked.js
	lockedCode string
	//go:embed code/variable.js
	variableCode string
	//go:embed code/unclamped.js
	unclampedCode string
	//go:embed code/unblended.js
	unblendedCode string
	//go:embed code/slide.js
	slideCode string
)
