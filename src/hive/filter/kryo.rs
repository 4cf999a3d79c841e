//! Hive's own clients prune partitions with a Java expression tree in Kryo's encoding. The common
//! trees, which compare keys with strings and integers, are read here and written as filters.
//!
//! Kryo writes an object's fields in the order of their names, and without tags. So each class has
//! to be known, and one that is not makes the whole expression unreadable.

use std::rc::Rc;

use crate::hive::partition_name::DEFAULT_PARTITION;

const DEEPEST: usize = 100;
/// References let a few bytes stand for a huge tree.
const LONGEST_FILTER: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Slot {
    /// A class, then an object of it.
    Any,
    Text,
    Flag,
    Number,
    Enum,
}
use Slot::{Any, Enum, Flag, Number, Text};

/// By class name, each operator that compares two operands.
const COMPARISONS: [(&str, &str); 6] = [
    ("GenericUDFOPEqual", "="),
    ("GenericUDFOPNotEqual", "!="),
    ("GenericUDFOPLessThan", "<"),
    ("GenericUDFOPEqualOrLessThan", "<="),
    ("GenericUDFOPGreaterThan", ">"),
    ("GenericUDFOPEqualOrGreaterThan", ">="),
];

fn layout(class: &str) -> Option<&'static [Slot]> {
    Some(match class {
        "ExprNodeGenericFuncDesc" => &[Any, Any, Flag, Any],
        "ExprNodeColumnDesc" => &[Text, Flag, Flag, Text, Any],
        "ExprNodeConstantDesc" => &[Any, Any],
        "PrimitiveTypeInfo" => &[Text],
        "BooleanWritable" => &[Flag],
        "IntWritable" | "LongWritable" => &[Number],
        "GenericUDFOPAnd" | "GenericUDFOPOr" | "GenericUDFOPNull" | "GenericUDFOPNotNull" => &[Any],
        "GenericUDFIn" => &[Any, Flag],
        "GenericUDFBetween" => &[Any, Any, Any, Any],
        _ if COMPARISONS.iter().any(|known| known.0 == class) => &[Any, Enum, Text, Text, Any],
        _ if class.starts_with("WritableConstant") && class.ends_with("ObjectInspector") => &[Any, Any],
        _ if class.starts_with("Writable") && class.ends_with("ObjectInspector") => &[Any],
        _ => return None,
    })
}

#[derive(Clone, Debug)]
enum Node {
    Null,
    Flag(bool),
    Number(i64),
    Text(Rc<str>),
    /// The simple name of a class, and its fields or elements.
    Object(Rc<str>, Rc<[Node]>),
}

enum Class {
    /// One of those that Kryo numbers itself.
    Basic(u64),
    Named(Rc<str>),
}

struct KryoInput<'a> {
    rest: &'a [u8],
    /// Hive 4 has Kryo 5, which writes lists and enums in another way.
    kryo5: bool,
    classes: Vec<Rc<str>>,
    /// All objects so far, which later ones may refer to.
    seen: Vec<Node>,
}

/// The filter that means the same as a serialized expression, if there is one.
pub fn to_filter(expression: &[u8]) -> Option<String> {
    // Only Hive 4 starts with the class of the root.
    let kryo5 = expression.starts_with(&[1, 0]);
    let mut reader = KryoInput { rest: expression, kryo5, classes: Vec::new(), seen: Vec::new() };
    let root = if kryo5 { reader.any(0) } else { reader.object(&Class::Named("ExprNodeGenericFuncDesc".into()), 0) }?;
    let mut filter = String::new();
    write(&root, &mut filter, 0)?;
    reader.rest.is_empty().then_some(filter)
}

impl KryoInput<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn varint(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..56).step_by(7) {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        Some(value | u64::from(self.byte()?) << 56)
    }

    /// A flag in the top bit, then a number.
    fn flagged(&mut self) -> Option<(bool, u64)> {
        let first = self.byte()?;
        let high = if first & 0x40 == 0 { 0 } else { self.varint()? };
        Some((first >= 0x80, high << 6 | u64::from(first & 0x3f)))
    }

    fn number(&mut self) -> Option<Node> {
        self.varint().map(|zigzag| Node::Number((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed()))
    }

    /// ASCII with the top bit set on its last byte, or a count of characters and then UTF-8.
    fn string(&mut self) -> Option<String> {
        if *self.rest.first()? < 0x80 {
            let bytes = self.rest.split_off(..=self.rest.iter().position(|byte| *byte >= 0x80)?)?;
            return Some(bytes.iter().map(|byte| char::from(byte & 0x7f)).collect());
        }
        let count = self.flagged()?.1.checked_sub(1)?;
        let start = self.rest;
        for _ in 0..count {
            self.rest.split_off(..(self.rest.first()?.leading_ones() as usize).max(1))?;
        }
        String::from_utf8(start[..start.len() - self.rest.len()].into()).ok()
    }

    fn class(&mut self) -> Option<Class> {
        let id = self.varint()?;
        if id != 1 {
            return Some(Class::Basic(id));
        }
        let index = usize::try_from(self.varint()?).ok()?;
        if index == self.classes.len() {
            let name = self.string()?;
            self.classes.push(name.rsplit('.').next()?.into());
        }
        self.classes.get(index).cloned().map(Class::Named)
    }

    fn any(&mut self, depth: usize) -> Option<Node> {
        let class = self.class()?;
        self.object(&class, depth)
    }

    fn object(&mut self, class: &Class, depth: usize) -> Option<Node> {
        match class {
            _ if depth > DEEPEST => None,
            Class::Basic(0) => Some(Node::Null),
            Class::Basic(2 | 9) => self.number(),
            Class::Basic(3) => self.slot(Text, depth),
            Class::Basic(5) => self.slot(Flag, depth),
            Class::Basic(_) => None,
            Class::Named(name) => {
                self.shared(|reader| Some(Node::Object(name.clone(), reader.inside(name, depth + 1)?.into())))
            }
        }
    }

    /// Null, an object that follows, or the number of an earlier one.
    fn shared(&mut self, read: impl FnOnce(&mut Self) -> Option<Node>) -> Option<Node> {
        match self.varint()? {
            0 => Some(Node::Null),
            1 => {
                let index = self.seen.len();
                self.seen.push(Node::Null);
                self.seen[index] = read(self)?;
                Some(self.seen[index].clone())
            }
            earlier => self.seen.get(usize::try_from(earlier - 2).ok()?).cloned(),
        }
    }

    fn inside(&mut self, class: &str, depth: usize) -> Option<Vec<Node>> {
        let count = match class {
            "ArrayList" if self.kryo5 => match self.flagged()? {
                (true, count) => {
                    let class = self.class().filter(|class| !matches!(class, Class::Basic(0)))?;
                    self.byte()?;
                    return (1..count).map(|_| self.object(&class, depth)).collect();
                }
                (false, count) => count.checked_sub(1)?,
            },
            "ArrayList" => self.varint()?,
            "ObjectInspector;" => self.varint()?.checked_sub(1)?,
            _ => return layout(class)?.iter().map(|slot| self.slot(*slot, depth)).collect(),
        };
        (0..count).map(|_| self.any(depth)).collect()
    }

    fn slot(&mut self, slot: Slot, depth: usize) -> Option<Node> {
        match slot {
            Any => self.any(depth),
            Text => self.shared(|reader| Some(Node::Text(reader.string()?.into()))),
            Flag => Some(Node::Flag(self.byte()? != 0)),
            Number => self.number(),
            Enum if self.kryo5 && self.rest.first() == Some(&1) => self.byte().and_then(|_| self.number()),
            Enum => self.shared(Self::number),
        }
    }
}

fn write(node: &Node, filter: &mut String, depth: usize) -> Option<()> {
    let Node::Object(class, fields) = node else { return None };
    let piece = match (&**class, &**fields) {
        _ if depth > DEEPEST || filter.len() > LONGEST_FILTER => return None,
        ("ExprNodeGenericFuncDesc", [Node::Object(_, operands), Node::Object(function, _), ..]) => {
            return write_call(function, operands, filter, depth + 1);
        }
        ("ExprNodeColumnDesc", [Node::Text(name), ..]) if !name.contains(['`', '\\']) => format!("`{name}`"),
        ("ExprNodeConstantDesc", [_, Node::Number(number)]) => number.to_string(),
        ("ExprNodeConstantDesc", [_, Node::Text(text)]) if !text.contains(['"', '\\']) => format!("\"{text}\""),
        _ => return None,
    };
    filter.push_str(&piece);
    Some(())
}

fn write_call(function: &str, operands: &[Node], filter: &mut String, depth: usize) -> Option<()> {
    let null_test = |operator| format!(" {operator} \"{DEFAULT_PARTITION}\"");
    // What stands between the first two operands, between later ones, and after the last.
    let (operands, first, later, end) = match (function, operands) {
        ("GenericUDFOPAnd", _) => (operands, " and ", " and ", String::new()),
        ("GenericUDFOPOr", _) => (operands, " or ", " or ", String::new()),
        ("GenericUDFIn", _) => (operands, ") in (", ", ", ")".into()),
        ("GenericUDFOPNull", [_]) => (operands, "", "", null_test("=")),
        ("GenericUDFOPNotNull", [_]) => (operands, "", "", null_test("!=")),
        ("GenericUDFBetween", [Node::Object(_, invert), rest @ ..]) => {
            let is_inverted = matches!(**invert, [_, Node::Flag(true)]);
            (rest, if is_inverted { " not between " } else { " between " }, " and ", String::new())
        }
        (_, [_, _]) => (operands, COMPARISONS.iter().find(|known| known.0 == function)?.1, "", String::new()),
        _ => return None,
    };
    filter.push_str(if function == "GenericUDFIn" { "((" } else { "(" });
    for (operand, separator) in operands.iter().zip(["", first].into_iter().chain(std::iter::repeat(later))) {
        filter.push_str(separator);
        write(operand, filter, depth)?;
    }
    filter.push_str(&end);
    filter.push(')');
    Some(())
}
