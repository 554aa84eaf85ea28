//! Colours, and the themes that give them roles.

/// Red, green, blue and an opaque alpha, as the texture wants them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

pub const MINT: Color = Color::hex(0x5adbb5);
pub const GOLD: Color = Color::hex(0xffcd5c);
pub const CORAL: Color = Color::hex(0xff7b6b);
pub const SKY: Color = Color::hex(0x62b6ff);
pub const LILAC: Color = Color::hex(0xb995ff);
pub const RED: Color = Color::hex(0xf0343f);
pub const WHITE: Color = Color::hex(0xffffff);

/// Dark enough to read on every accent.
pub const INK: Color = Color::hex(0x14172b);
pub const RAINBOW: [Color; 8] = [
    CORAL,
    Color::hex(0xffa45c),
    GOLD,
    Color::hex(0xb4e06a),
    MINT,
    SKY,
    LILAC,
    Color::hex(0xff96d0),
];

impl Color {
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// `percent` of the way to `other`.
    #[inline]
    pub fn mix(self, other: Self, percent: i32) -> Self {
        // Two channels at a time, each with eight spare bits above it for the product.
        const PAIR: u32 = 0x00ff_00ff;
        let share = percent.clamp(0, 100) as u32 * 256 / 100;
        let own = u32::from_le_bytes(self.0);
        let other = u32::from_le_bytes(other.0);
        let blend = |shift: u32| ((own >> shift & PAIR) * (256 - share) + (other >> shift & PAIR) * share) >> 8 & PAIR;
        Self((blend(0) | blend(8) << 8).to_le_bytes())
    }

    /// As WCAG 2 defines it.
    pub fn contrast(self, other: Self) -> f32 {
        let linear = |byte: u8| match f32::from(byte) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        let luminance = |Self([r, g, b, _])| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
        (luminance(self) / luminance(other)).max(luminance(other) / luminance(self))
    }

    pub fn lighter(self, percent: i32) -> Self {
        self.mix(WHITE, percent)
    }

    pub fn darker(self, percent: i32) -> Self {
        self.mix(INK, percent)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub is_light: bool,
    pub background: Color,
    pub panel: Color,
    pub well: Color,
    pub edge: Color,
    pub text: Color,
    pub dim: Color,
}

impl Theme {
    /// The outline that keeps its text readable over any scene.
    pub fn halo(self) -> Color {
        if self.is_light { self.panel } else { self.well }
    }

    /// An accent made fit for text and thin lines on this theme.
    pub fn ink(self, accent: Color) -> Color {
        if !self.is_light {
            return accent;
        }
        // Draining the white keeps the hue rich where plain darkening would turn it grey.
        let [red, green, blue, _] = accent.0.map(i32::from);
        let white = red.min(green).min(blue) * 3 / 4;
        let brightness = (3 * (red - white) + 6 * (green - white) + blue - white) / 10;
        let dark = |channel: i32| ((channel - white) * 70 / brightness.max(70)) as u8;
        Color([dark(red), dark(green), dark(blue), 255])
    }
}
