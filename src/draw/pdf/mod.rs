//! Writes scenes as the pages of a PDF file, a page at a time. The same scenes give the same bytes.

mod painter;
mod typeface;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pdf_writer::writers::Resources;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

use self::painter::Painter;
use super::art::Art;
use super::scene::Scene;

/// A PDF's unit, for each of a scene's.
const POINT: f32 = 72.0 / 96.0;
const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const FONT: Ref = Ref::new(3);

pub(super) struct Document {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    /// By its address, which holding it keeps from being used again.
    art: BTreeMap<*const Art, (Arc<Art>, Ref)>,
    characters: BTreeSet<char>,
}

impl Document {
    pub(super) fn new() -> Self {
        let (art, characters) = Default::default();
        Self { pdf: Pdf::new(), next: FONT.next(), pages: Vec::new(), art, characters }
    }

    pub(super) fn pages(&self) -> usize {
        self.pages.len()
    }

    /// The characters of its text.
    pub(super) fn characters(&self) -> &BTreeSet<char> {
        &self.characters
    }

    pub(super) fn add_page(&mut self, scene: &Scene) {
        let (width, height) = (scene.width * POINT, scene.height * POINT);
        let (content, art) = Painter::paint(self, scene, [POINT, 0.0, 0.0, -POINT, 0.0, height]);
        let (id, content_id) = (self.next.bump(), self.next.bump());
        self.pdf.stream(content_id, &deflated(&content)).filter(Filter::FlateDecode);
        let mut page = self.pdf.page(id);
        page.parent(PAGES).media_box(Rect::new(0.0, 0.0, width, height)).contents(content_id);
        list_resources(page.resources(), &art);
        self.pages.push(id);
    }

    pub(super) fn finish(mut self, title: &str) -> Vec<u8> {
        typeface::embed(&mut self);
        self.pdf.pages(PAGES).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.document_info(self.next.bump()).title(TextStr(title)).producer(TextStr("Ninefold"));
        // A viewer would otherwise shrink the page to its printer's margins, and the millimeters with it.
        self.pdf
            .catalog(CATALOG)
            .pages(PAGES)
            .viewer_preferences()
            .pair(Name(b"PrintScaling"), Name(b"None"));
        self.pdf.finish()
    }

    /// The object that holds `art`, which is written when it is first asked for.
    fn object_of(&mut self, art: &Arc<Art>) -> Ref {
        if let Some(&(_, id)) = self.art.get(&Arc::as_ptr(art)) {
            return id;
        }
        let id = self.next.bump();
        match &**art {
            Art::Shapes(scene) => {
                let (content, inner) = Painter::paint(self, scene, [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
                let content = deflated(&content);
                let mut form = self.pdf.form_xobject(id, &content);
                form.bbox(Rect::new(0.0, 0.0, scene.width, scene.height)).filter(Filter::FlateDecode);
                list_resources(form.resources(), &inner);
            }
            #[cfg(feature = "jigsaw")]
            Art::Pixels(pixels) => {
                let mask = pixels.pixels().any(|pixel| pixel[3] < u8::MAX).then(|| self.next.bump());
                mask.inspect(|&mask| self.add_image(mask, pixels, 3..4, None));
                self.add_image(id, pixels, 0..3, mask);
            }
        }
        self.art.insert(Arc::as_ptr(art), (Arc::clone(art), id));
        id
    }

    #[cfg(feature = "jigsaw")]
    fn add_image(
        &mut self,
        id: Ref,
        pixels: &image::RgbaImage,
        channels: std::ops::Range<usize>,
        mask: Option<Ref>,
    ) {
        let samples: Vec<_> = pixels.pixels().flat_map(|pixel| &pixel.0[channels.clone()]).copied().collect();
        let samples = deflated(&samples);
        let mut image = self.pdf.image_xobject(id, &samples);
        image.width(pixels.width() as i32).height(pixels.height() as i32).bits_per_component(8);
        image.color_space_name(Name(if channels.len() == 1 { b"DeviceGray" } else { b"DeviceRGB" }));
        image.filter(Filter::FlateDecode);
        if let Some(mask) = mask {
            image.s_mask(mask);
        }
    }
}

fn name_of(object: Ref) -> String {
    format!("R{}", object.get())
}

fn list_resources(mut resources: Resources<'_>, art: &BTreeSet<Ref>) {
    resources.fonts().pair(Name(name_of(FONT).as_bytes()), FONT);
    let mut objects = resources.x_objects();
    for &id in art {
        objects.pair(Name(name_of(id).as_bytes()), id);
    }
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
