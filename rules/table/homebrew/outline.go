package homebrew

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"lawspeaker/rules/table/names"
)

// An outline knows the line of each field of a file, and which keys the format does not have.
type outline struct {
	lineEnds []int
	// offsets are by path, in lower case.
	offsets map[string]int
	// lengths count the [[tables]] of each list so far.
	lengths  map[string]int
	problems []problem
}

// A place is a path in the file, with the type of what belongs there. That is nil below an unknown key.
type place struct {
	path string
	of   reflect.Type
}

// outlineOf reads as far as the text is TOML.
func outlineOf(text string, format reflect.Type) *outline {
	o := &outline{offsets: map[string]int{}, lengths: map[string]int{}}
	for at, r := range text {
		if r == '\n' {
			o.lineEnds = append(o.lineEnds, at)
		}
	}
	var parser unstable.Parser
	root := place{of: format}
	section := root
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			o.value(o.follow(section, node), node.Value())
		} else {
			section = o.follow(root, node)
		}
	}
	return o
}

// follow goes down a dotted key. A [[table]] starts a member of its list, and any other key means the last one.
func (o *outline) follow(at place, node *unstable.Node) place {
	for keys := node.Key(); keys.Next(); {
		key, offset := string(keys.Node().Data), int(keys.Node().Raw.Offset)
		at = place{join(at.path, strings.ToLower(key)), o.typeOf(at, key, offset)}
		o.note(at.path, offset)
		if keys.IsLast() && node.Kind == unstable.ArrayTable {
			o.lengths[at.path]++
		}
		if length := o.lengths[at.path]; length > 0 {
			at.path = join(at.path, strconv.Itoa(length-1))
			o.note(at.path, offset)
		}
	}
	return at
}

func (o *outline) value(at place, node *unstable.Node) {
	if node.Raw.Length > 0 {
		o.note(at.path, int(node.Raw.Offset))
	}
	for index, children := 0, node.Children(); children.Next(); index++ {
		if child := children.Node(); node.Kind == unstable.InlineTable {
			o.value(o.follow(at, child), child.Value())
		} else {
			o.value(place{join(at.path, strconv.Itoa(index)), at.of}, child)
		}
	}
}

func (o *outline) note(path string, offset int) {
	if _, seen := o.offsets[path]; !seen {
		o.offsets[path] = offset
	}
}

func (o *outline) typeOf(parent place, key string, offset int) reflect.Type {
	t := parent.of
	for t != nil && (t.Kind() == reflect.Slice || t.Kind() == reflect.Pointer) {
		t = t.Elem()
	}
	switch {
	case t != nil && t.Kind() == reflect.Map:
		return t.Elem()
	case t == nil || t.Kind() != reflect.Struct:
		return nil
	}
	var known []string
	for _, field := range fieldsOf(t) {
		known = append(known, field.Name)
		if strings.EqualFold(field.Name, key) {
			return field.Type
		}
	}
	if len(o.problems) < maxShown {
		what := "is not a field here"
		if parent.path == "" {
			what = "is not a list that this game has, such as [[" + known[0] + "]]"
		}
		o.problems = append(o.problems, problem{line: o.lineAt(offset), field: key, reason: what + ". Try " + nearest(key, known)})
	}
	return nil
}

// nearest offers the words that are like a wrong one, or else all.
func nearest(wrong string, known []string) string {
	if like := names.Suggest(wrong, known, maxShown); len(like) > 0 && names.Fold(wrong) != "" {
		known = like
	}
	return names.Or(known)
}

func (o *outline) lineAt(offset int) int {
	before, _ := slices.BinarySearch(o.lineEnds, offset)
	return before + 1
}

// lineOf finds a field or, if the file leaves it out, what should have held it.
func (o *outline) lineOf(path string) int {
	for path = strings.ToLower(path); path != ""; path = path[:max(0, strings.LastIndexByte(path, '.'))] {
		if offset, found := o.offsets[path]; found {
			return o.lineAt(offset)
		}
	}
	return 1
}
