/** The most is better-auth's own. Apart from the schemas, so that a form can state it without loading zod. */
export const PASSWORD_LENGTH = { min: 10, max: 128 };
