use super::Fields;
use crate::ptx::{Directive, FunctionDirective, Metadata, MetadataValue, SectionItem, SourceLine};
use crate::text::Field;

pub(super) fn kind(directive: &Directive) -> &'static str {
    match directive {
        Directive::Version(_) => "version",
        Directive::Target(_) => "target",
        Directive::AddressSize(_) => "address_size",
        Directive::File(_) => "file",
        Directive::Location(_) => "location",
        Directive::IntermediateLocation(_) => "intermediate_location",
        Directive::Pragma(_) => "pragma",
        Directive::Alias { .. } => "alias",
        Directive::Section(_) => "section",
        Directive::IntermediateSource(_) => "intermediate_source",
        Directive::Metadata(_) => "metadata_section",
        Directive::Dwarf => "dwarf",
    }
}

pub(super) fn fields(directive: Directive, fields: &mut impl Fields) {
    match directive {
        Directive::Version(version) => fields.text("version", version),
        Directive::Target(items) => fields.texts("items", items.map(|item| item.name)),
        Directive::AddressSize(bits) => fields.integer("bits", bits),
        Directive::File(file) => {
            fields.integer("index", file.index);
            fields.text("path", file.path);
            fields.optional_integer("timestamp", file.timestamp);
            fields.optional_integer("size", file.size);
        }
        Directive::Location(location) => {
            source_line("source", location.place, fields);
            if let Some(call) = location.inlined_at {
                fields.text("function_name", call.function_name);
                source_line("inlined_at", call.place, fields);
            }
        }
        Directive::IntermediateLocation(place) => source_line("source", place, fields),
        Directive::Pragma(strings) => fields.texts("strings", strings),
        Directive::Alias { alias, aliasee } => {
            fields.text("name", alias);
            fields.text("aliasee", aliasee);
        }
        Directive::Section(section) => {
            let size = |(item, _)| match item {
                SectionItem::Data(ty, values) => {
                    u64::from(ty.size().unwrap_or(0)) * values.len() as u64
                }
                SectionItem::Label(_) => 0,
            };
            fields.text("name", section.name);
            fields.integer("size", section.items.map(size).sum::<u64>());
        }
        Directive::IntermediateSource(_) | Directive::Metadata(_) | Directive::Dwarf => {}
    }
}

fn source_line(name: &'static str, place: SourceLine, fields: &mut impl Fields) {
    fields(
        name,
        Field::List(
            &[place.file, place.line, place.column].map(|number| Field::Integer(number.into())),
        ),
    );
}

pub(super) fn function_directive_fields(directive: FunctionDirective, fields: &mut impl Fields) {
    use FunctionDirective as D;
    fields.text("name", directive.word());
    match directive {
        D::Language(languages) => fields.texts("values", languages),
        D::Pragma(strings) => fields.texts("values", strings),
        _ => fields.list(
            "values",
            directive.numbers().iter().map(|&number| Field::Integer(number.into())),
        ),
    }
}

pub(super) fn metadata_fields(metadata: Metadata, fields: &mut impl Fields) {
    match metadata {
        Metadata::Domain(domain) => fields.integer("domain", domain),
        Metadata::Node { index, values } => {
            let values: Vec<_> = values.collect();
            fields.integer("index", index);
            fields.list(
                "values",
                values.iter().map(|value| match value {
                    MetadataValue::String(text) => Field::Text(text),
                    MetadataValue::Integer(_, number) | MetadataValue::Node(number) => {
                        Field::Integer((*number).into())
                    }
                }),
            );
        }
    }
}
