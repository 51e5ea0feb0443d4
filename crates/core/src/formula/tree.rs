//! A parsed formula, and its value.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unary {
    Negate,
    Abs,
    Sqrt,
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expression {
    Number(f64),
    /// A name, by its place among the names.
    Name(usize),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    If(Box<[Self; 3]>),
}

impl Unary {
    fn of(self, value: f64) -> f64 {
        match self {
            Self::Negate => 0.0 - value,
            Self::Abs => value.abs(),
            Self::Sqrt => value.sqrt(),
            Self::Floor => value.floor(),
        }
    }
}

/// Wasm has an instruction for whole numbers, which are the usual case, and none for the rest.
fn remainder(a: f64, b: f64) -> f64 {
    let (whole, by) = (a as u32, b as u32);
    let are_whole = f64::from(whole) == a && f64::from(by) == b && by > 0;
    if are_whole { f64::from(whole % by) } else { libm::fmod(a, b) }
}

impl Binary {
    #[inline(always)]
    fn of(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Remainder => remainder(a, b),
            // The rest would otherwise turn an undefined value into a number, and hide the mistake.
            _ if a.is_nan() || b.is_nan() => f64::NAN,
            Self::Power if b == 2.0 => a * a,
            Self::Power => libm::pow(a, b),
            Self::Min => std::hint::select_unpredictable(a < b, a, b),
            Self::Max => std::hint::select_unpredictable(a < b, b, a),
            Self::Less => f64::from(a < b),
            Self::AtMost => f64::from(a <= b),
            Self::Greater => f64::from(a > b),
            Self::AtLeast => f64::from(a >= b),
            Self::Equal => f64::from(a == b),
            Self::Unequal => f64::from(a != b),
            Self::And => f64::from(a != 0.0 && b != 0.0),
            Self::Or => f64::from(a != 0.0 || b != 0.0),
        }
    }
}

impl Expression {
    /// This and `binary` work out at once whatever holds no name.
    pub fn unary(operator: Unary, operand: Self) -> Self {
        match operand {
            Self::Number(value) => Self::Number(operator.of(value)),
            operand => Self::Unary(operator, operand.into()),
        }
    }

    pub fn binary(operator: Binary, a: Self, b: Self) -> Self {
        match (a, b) {
            (Self::Number(a), Self::Number(b)) => Self::Number(operator.of(a, b)),
            (a, b) => Self::Binary(operator, [a, b].into()),
        }
    }

    /// Half of a tree is leaves, which are read here without a call.
    #[inline(always)]
    pub fn value(&self, values: &[f64]) -> f64 {
        match self {
            Self::Number(value) => *value,
            Self::Name(place) => values.get(*place).copied().unwrap_or(f64::NAN),
            _ => self.work_out(values),
        }
    }

    pub fn uses(&self, name: usize) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Name(place) => *place == name,
            Self::Unary(_, operand) => operand.uses(name),
            Self::Binary(_, operands) => operands.iter().any(|it| it.uses(name)),
            Self::If(parts) => parts.iter().any(|it| it.uses(name)),
        }
    }

    fn work_out(&self, values: &[f64]) -> f64 {
        match self {
            Self::Binary(operator, operands) => {
                operator.of(operands[0].value(values), operands[1].value(values))
            }
            Self::Unary(operator, operand) => operator.of(operand.value(values)),
            Self::If(parts) => match parts[0].value(values) {
                condition if condition.is_nan() => f64::NAN,
                condition => parts[if condition == 0.0 { 2 } else { 1 }].value(values),
            },
            leaf => leaf.value(values),
        }
    }
}
