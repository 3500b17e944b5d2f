//! A picture inside an SVG, as PNG data.
//!
//! Viewers built on libxml2 refuse an attribute of over 10 MB, so a large picture goes in as squares. A viewer
//! that scales them blurs their borders, and the ground would show in lines between them. So each square
//! reaches a little way into its neighbors.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::Size;
use crate::jigsaw::{Error, Format, Picture};

/// The most bytes in one PNG, which base64 makes a third longer.
const MOST_BYTES: usize = 7_000_000;
/// A square's side and its reach, in pixels. At 16 bits a channel with alpha, it takes 5.6 MB at most.
const SIDE: usize = 768;
const REACH: usize = 32;
/// libxml2 also refuses to hold 10 MB of input at once, and lets go of it only between elements, when it has
/// nearly used up its last read of 4,000 bytes. This much white space makes sure of such a moment.
const BREATHER: usize = 4096;

impl Picture {
    /// An SVG document that holds the picture as a PNG, or as several if it is large.
    ///
    /// # Errors
    /// If a PNG can't hold the picture.
    pub fn to_svg(&self) -> Result<String, Error> {
        let Size { width, height } = self.size();
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n"
        );
        self.embed(&mut svg)?;
        Ok(svg + "</svg>\n")
    }

    /// Adds elements that show the picture from the origin, at a unit a pixel.
    pub(super) fn embed(&self, svg: &mut String) -> Result<(), Error> {
        let whole = self.encode(Format::Png)?;
        if whole.len() <= MOST_BYTES {
            push_image(svg, "", self.size(), &whole);
            return Ok(());
        }
        drop(whole);
        let (Size { width, height }, is_opaque) = (self.size(), self.is_opaque());
        for y in (0..height).step_by(SIDE) {
            for x in (0..width).step_by(SIDE) {
                let (left, top) = (x.saturating_sub(REACH), y.saturating_sub(REACH));
                let size = Size::new(width.min(x + SIDE + REACH) - left, height.min(y + SIDE + REACH) - top);
                let mut place = format!(r#"x="{left}" y="{top}" "#);
                // What can be seen through must not be painted twice, so it ends at a whole pixel of the screen.
                // A clip path would be blurred in librsvg, as a mask is not.
                if !is_opaque {
                    *svg += &format!(
                        "<mask id=\"at-{x}-{y}\"><rect x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\" \
                         fill=\"#fff\" shape-rendering=\"crispEdges\"/></mask>\n"
                    );
                    place += &format!(r#"mask="url(#at-{x}-{y})" "#);
                }
                let square = self.part((left, top), size);
                let mut png = square.encode(Format::Png)?;
                if png.len() > MOST_BYTES {
                    png = square.without_profile().encode(Format::Png)?;
                }
                push_image(svg, &place, size, &png);
                svg.extend(std::iter::repeat_n('\n', BREATHER));
            }
        }
        Ok(())
    }
}

fn push_image(svg: &mut String, place: &str, Size { width, height }: Size, png: &[u8]) {
    *svg += &format!(r#"<image {place}width="{width}" height="{height}" xlink:href="data:image/png;base64,"#);
    BASE64_STANDARD.encode_string(png, svg);
    *svg += "\"/>\n";
}
