// The forms in which applications, databases and directories store passwords. A hash can be cracked, so it is a secret.

const FORMS = [
  // The modular crypt format: bcrypt, Argon2, scrypt, yescrypt, SHA-crypt, phpass, Drupal's and Apache's.
  String.raw`(?:(?:argon2|bcrypt|bcrypt_sha256)[$:]?|\$wp|\{\w{3,14}\})?\$(?:2[abxy]?\$\d\d|argon2(?:id|i|d)|scrypt|pbkdf2(?:[-_]sha\d+)?|bcrypt-sha256|apr1|sha1|g?y|[1567PHS])\$(?:(?:[a-z]+=\d+,?)+\$)*[\w./+$=]{20,}`,
  // Django's and Werkzeug's.
  String.raw`(?:pbkdf2[_:]sha\d+|scrypt|sha1|md5)(?::\d+)*\$[\w./+$=]{30,}`,
  // MediaWiki's.
  String.raw`pbkdf2:sha\d+:\d+:\d+:[\w/+=]{8,}:[\w/+=]{20,}`,
  // LDAP's, and Spring Security's.
  String.raw`\{(?:S?SHA\d*|S?MD5|PBKDF2[\w-]*|pbkdf2|sha256|PKCS5S2)\}[\w./+$=]{20,}`,
  // Postgres's.
  String.raw`SCRAM-SHA-\d+\$\d+:[\w/+$=:]{30,}`,
  String.raw`md5[\da-f]{32}\b`,
  // MySQL's.
  String.raw`\*[\dA-F]{40}\b`,
  // ASP.NET Identity's.
  String.raw`(?<![\w/+])AQAAAA[EI]A[\w/+]{4}AAAAE[\w/+]{65}==`,
];

export const PASSWORD_HASH: RegExp = new RegExp(FORMS.join('|'), 'y');

/** What a hash begins with, written so that it is quick to rule out. */
export const PASSWORD_HASH_START: string = String.raw`\$(?:2[abxy]?|argon2\w*|scrypt|pbkdf2[\w-]*|bcrypt-sha256|apr1|sha1|wp|g?y|[1567PHS])\$|(?:argon2|bcrypt|bcrypt_sha256)[$:]|pbkdf2[_:]sha|scrypt[$:]|sha1\$|md5[$\da-f]|\{(?:S?SHA|S?MD5|PBKDF2|PKCS5|pbkdf2|sha256|bcrypt|argon2|CRYPT)|SCRAM-SHA|\*[\dA-F]{8}|AQAAAA[EI]AA`;
