package rewrite

import (
	"github.com/grafana/sobek/ast"
	"github.com/grafana/sobek/token"
)

// walker goes through a script, and gathers its sites and their wrappings.
type walker struct {
	code   string
	finder string // the name of the function that gives a site
	spans  map[ast.Expression]span

	scope  *scope
	guards []guard                 // the comparisons that must have held, for the walk to be where it is
	whole  map[string]bool         // the names whose values are tested for equality
	inTest map[ast.Expression]bool // the links of a chain of && or || that has been looked through

	statementStart int            // of the latest statement that is an expression
	unused         ast.Expression // the latest expression whose value is not used

	sites     []*site
	wrappings []wrapping
}

// scope is a function, or the top of the script. Blocks are not told apart: a mistake
// about one only adds or misses a site.
type scope struct {
	outer    *scope
	declared map[string]ast.Expression // with the first value of each, or nil
	time     string                    // the nearest variable named like dt
	pauses   bool                      // it is async or a generator, so its own variables can outlive a frame
}

func newWalker(code, finder string) *walker {
	return &walker{
		code: code, finder: finder,
		spans: map[ast.Expression]span{}, whole: map[string]bool{}, inTest: map[ast.Expression]bool{},
		scope: &scope{declared: map[string]ast.Expression{}},
	}
}

func (w *walker) statements(list []ast.Statement) {
	held := len(w.guards)
	for _, s := range list {
		w.statement(s)
		if choice, is := s.(*ast.IfStatement); is && exits(choice.Consequent) {
			w.addGuards(choice.Test, false)
		}
	}
	w.guards = w.guards[:held]
}

// statement leaves out the body of "with", where looking up any new name could be noticed.
func (w *walker) statement(s ast.Statement) {
	switch s := s.(type) {
	case *ast.ExpressionStatement:
		w.statementStart = offset(s.Idx0())
		w.discarded(s.Expression)
	case *ast.BlockStatement:
		if s != nil {
			w.statements(s.List)
		}
	case *ast.IfStatement:
		w.findChance(s.Test, s.Consequent, s.Alternate)
		w.expression(s.Test)
		w.guarded(s.Test, true, func() { w.statement(s.Consequent) })
		w.guarded(s.Test, false, func() { w.statement(s.Alternate) })
	case *ast.ReturnStatement:
		w.expression(s.Argument)
	case *ast.VariableStatement:
		w.bindings(s.List)
	case *ast.LexicalDeclaration:
		w.bindings(s.List)
	case *ast.FunctionDeclaration:
		w.expression(s.Function)
	case *ast.ClassDeclaration:
		w.expression(s.Class)
	case *ast.ExportDeclaration:
		w.export(s)
	case *ast.ForStatement:
		w.forStart(s.Initializer)
		w.expression(s.Update)
		w.statement(s.Body)
	case *ast.ForInStatement:
		w.statement(s.Body)
	case *ast.ForOfStatement:
		w.expression(s.Source)
		w.statement(s.Body)
	case *ast.WhileStatement:
		w.statement(s.Body)
	case *ast.DoWhileStatement:
		w.statement(s.Body)
	case *ast.LabelledStatement:
		w.statement(s.Statement)
	case *ast.SwitchStatement:
		w.expression(s.Discriminant)
		for _, c := range s.Body {
			w.statements(c.Consequent)
		}
	case *ast.TryStatement:
		w.statement(s.Body)
		if s.Catch != nil {
			w.statement(s.Catch.Body)
		}
		w.statement(s.Finally)
	}
}

func (w *walker) export(e *ast.ExportDeclaration) {
	switch {
	case e.Variable != nil:
		w.statement(e.Variable)
	case e.LexicalDeclaration != nil:
		w.statement(e.LexicalDeclaration)
	case e.ClassDeclaration != nil:
		w.statement(e.ClassDeclaration)
	case e.HoistableDeclaration != nil:
		w.statement(e.HoistableDeclaration.FunctionDeclaration)
	default:
		w.expression(e.AssignExpression)
	}
}

func (w *walker) forStart(start ast.ForLoopInitializer) {
	switch start := start.(type) {
	case *ast.ForLoopInitializerExpression:
		w.discarded(start.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		w.bindings(start.List)
	case *ast.ForLoopInitializerLexicalDecl:
		w.bindings(start.LexicalDeclaration.List)
	}
}

func (w *walker) bindings(list []*ast.Binding) {
	for _, b := range list {
		w.declare(b.Target, b.Initializer)
		w.expression(b.Initializer)
	}
}

func (w *walker) declare(target, value ast.Expression) {
	switch target := target.(type) {
	case *ast.Identifier:
		name := target.Name.String()
		w.scope.declared[name] = value
		if isTimeName(name) && (w.scope.time == "" || w.scope.outer != nil && w.scope.time == w.scope.outer.time || name == "dt") {
			w.scope.time = name
		}
	case *ast.ObjectPattern:
		for _, p := range target.Properties {
			if short, is := p.(*ast.PropertyShort); is {
				w.declare(&short.Name, nil)
			}
		}
	case *ast.ArrayPattern:
		for _, element := range target.Elements {
			w.declare(element, nil)
		}
	}
}

// discarded walks an expression whose value is not used. A minifier writes statements as such.
func (w *walker) discarded(e ast.Expression) {
	switch e := e.(type) {
	case *ast.SequenceExpression:
		for _, part := range e.Sequence {
			w.discarded(part)
		}
		return
	case *ast.BinaryExpression:
		if e.Operator == token.LOGICAL_AND {
			w.findChance(e.Left, &ast.ExpressionStatement{Expression: e.Right}, nil)
		}
	case *ast.CallExpression:
		w.findHelperCall(e)
	}
	w.unused = e
	w.expression(e)
}

// expression leaves out patterns, in which a = b is a default and no assignment.
func (w *walker) expression(e ast.Expression) {
	switch e := e.(type) {
	case *ast.AssignExpression:
		w.findInAssignment(e)
		w.expressions(e.Left, e.Right)
	case *ast.UnaryExpression:
		w.findCount(e)
		w.expression(e.Operand)
	case *ast.BinaryExpression:
		w.binary(e)
	case *ast.ConditionalExpression:
		w.expression(e.Test)
		w.guarded(e.Test, true, func() { w.expression(e.Consequent) })
		w.guarded(e.Test, false, func() { w.expression(e.Alternate) })
	case *ast.CallExpression:
		w.findInCall(e)
		w.expression(e.Callee)
		w.expressions(e.ArgumentList...)
	case *ast.NewExpression:
		w.expression(e.Callee)
		w.expressions(e.ArgumentList...)
	case *ast.DotExpression:
		w.expression(e.Left)
	case *ast.PrivateDotExpression:
		w.expression(e.Left)
	case *ast.BracketExpression:
		w.expressions(e.Left, e.Member)
	case *ast.SequenceExpression:
		w.expressions(e.Sequence...)
	case *ast.ArrayLiteral:
		w.expressions(e.Value...)
	case *ast.ObjectLiteral:
		for _, p := range e.Value {
			w.expression(p)
		}
	case *ast.PropertyKeyed:
		w.expression(e.Value)
	case *ast.SpreadElement:
		w.expression(e.Expression)
	case *ast.Optional:
		w.expression(e.Expression)
	case *ast.OptionalChain:
		w.expression(e.Expression)
	case *ast.TemplateLiteral:
		w.expressions(e.Expressions...)
	case *ast.AwaitExpression:
		w.expression(e.Argument)
	case *ast.YieldExpression:
		w.expression(e.Argument)
	case *ast.FunctionLiteral:
		w.function(e.ParameterList, e.Body, e.Async || e.Generator)
	case *ast.ArrowFunctionLiteral:
		w.function(e.ParameterList, e.Body, e.Async)
	case *ast.ClassLiteral:
		w.class(e)
	}
}

func (w *walker) expressions(all ...ast.Expression) {
	for _, e := range all {
		w.expression(e)
	}
}

func (w *walker) binary(e *ast.BinaryExpression) {
	w.noteEquality(e)
	w.findTests(e)
	w.expression(e.Left)
	if e.Operator == token.LOGICAL_AND || e.Operator == token.LOGICAL_OR {
		w.guarded(e.Left, e.Operator == token.LOGICAL_AND, func() { w.expression(e.Right) })
		return
	}
	w.expression(e.Right)
}

func (w *walker) class(class *ast.ClassLiteral) {
	for _, element := range class.Body {
		switch element := element.(type) {
		case *ast.MethodDefinition:
			w.expression(element.Body)
		case *ast.FieldDefinition:
			w.expression(element.Initializer)
		}
	}
}

func (w *walker) function(parameters *ast.ParameterList, body ast.ConciseBody, pauses bool) {
	outer, guards := w.scope, w.guards
	w.scope = &scope{outer: outer, declared: map[string]ast.Expression{}, time: outer.time, pauses: pauses}
	w.guards = nil
	for _, p := range parameters.List {
		w.declare(p.Target, nil)
	}
	switch body := body.(type) {
	case *ast.ExpressionBody:
		w.discarded(body.Expression)
	case *ast.BlockStatement:
		if !isAsm(body) {
			w.statements(body.List)
		}
	}
	w.scope, w.guards = outer, guards
}

// isAsm reports whether a function is asm.js, which any insertion would make ordinary and slow.
func isAsm(body *ast.BlockStatement) bool {
	if len(body.List) == 0 {
		return false
	}
	first, _ := body.List[0].(*ast.ExpressionStatement)
	if first == nil {
		return false
	}
	directive, _ := first.Expression.(*ast.StringLiteral)
	return directive != nil && directive.Value == "use asm"
}
