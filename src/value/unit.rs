//! Units, and exact conversion between those of one dimension.

use rust_decimal::Decimal;

/// A row of `lexicons/units.tsv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit(pub(super) u16);

struct Definition {
    symbol: &'static str,
    dimension: &'static str,
    /// Its size in the dimension's base unit, as a numerator and a denominator.
    size: (i128, i128),
    /// How far its zero lies above the base unit's, in hundredths of itself.
    zero: i64,
}

static UNITS: &[Definition] = include!(concat!(env!("OUT_DIR"), "/units.rs"));

/// A quotient that does not end is cut to what a JSON number can carry.
const SIGNIFICANT_DIGITS: u32 = 15;

impl Unit {
    /// The unit that a spec names: `cm`, `degC`, `km/h`.
    pub fn named(symbol: &str) -> Option<Self> {
        Self::all().find(|unit| unit.symbol() == symbol)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..UNITS.len() as u16).map(Self)
    }

    pub fn symbol(self) -> &'static str {
        self.definition().symbol
    }

    pub fn dimension(self) -> &'static str {
        self.definition().dimension
    }

    fn definition(self) -> &'static Definition {
        &UNITS[usize::from(self.0)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quantity {
    pub amount: Decimal,
    pub unit: Unit,
}

impl Quantity {
    /// Whether it can be given in `unit`.
    pub fn fits(self, unit: Unit) -> bool {
        self.unit.dimension() == unit.dimension() || self.takes_scale_of(unit)
    }

    /// Its amount in `unit`. `None` when it does not [fit](Self::fits), or overflows.
    pub fn to(self, unit: Unit) -> Option<Decimal> {
        if self.unit == unit || self.takes_scale_of(unit) {
            return Some(self.amount);
        }
        let (from, to) = (self.unit.definition(), unit.definition());
        if from.dimension != to.dimension {
            return None;
        }
        let product = |a: i128, b: i128| Decimal::try_from_i128_with_scale(a.checked_mul(b)?, 0).ok();
        let (times, over) = (product(from.size.0, to.size.1)?, product(from.size.1, to.size.0)?);
        let scaled = self.amount.checked_add(Decimal::new(from.zero, 2))?.checked_mul(times)?;
        let quotient = scaled.checked_div(over)?;
        let amount = quotient.checked_sub(Decimal::new(to.zero, 2))?.normalize();
        let is_exact = quotient.normalize().mantissa().unsigned_abs() < 10_u128.pow(24);
        if is_exact { Some(amount) } else { Some(amount.round_sf(SIGNIFICANT_DIGITS)?.normalize()) }
    }

    /// Degrees with no scale are in whatever scale is wanted.
    fn takes_scale_of(self, unit: Unit) -> bool {
        let is_scaled = |unit: Unit| unit.dimension() == "temperature";
        (self.unit.symbol() == "deg" && is_scaled(unit)) || (unit.symbol() == "deg" && is_scaled(self.unit))
    }
}
