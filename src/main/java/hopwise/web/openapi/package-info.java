/**
 * Serves the OpenAPI document and Swagger UI. The document is {@code docs/openapi.json}, which
 * {@code OpenApiDocumentTest} makes from the routes' annotations.
 */
@NullMarked
package hopwise.web.openapi;

import org.jspecify.annotations.NullMarked;
